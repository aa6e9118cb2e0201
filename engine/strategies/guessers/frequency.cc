#include "engine/strategies/guesser.h"

namespace hangman::strategies {
namespace {

Advice AdviseByOccurrences(const GuesserTurn& turn, search::SearchBudget& /*budget*/) {
  const rules::Candidates& candidates = turn.candidates;
  words::LetterCounts occurrences{};
  for (const words::WordId id : candidates.words().ids()) {
    for (const words::Letter letter : candidates.table().word(id)) ++occurrences[letter];
  }
  return {.letter = words::Highest(occurrences, turn.position.unguessed()), .scores = occurrences};
}

}  // namespace

Guesser FrequencyGuesser() {
  return {
      .name = "frequency",
      .summary = "the letter that occurs most often in the words left",
      .advise = AdviseByOccurrences,
  };
}

}  // namespace hangman::strategies
