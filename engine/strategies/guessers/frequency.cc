#include "engine/strategies/registry.h"

namespace hangman {
namespace {

Advice AdviseByOccurrences(const GuesserTurn& turn, SearchBudget& /*budget*/) {
  const Candidates& candidates = turn.candidates;
  LetterCounts occurrences{};
  for (const WordId id : candidates.words().ids()) {
    for (const Letter letter : candidates.table().word(id)) ++occurrences[letter];
  }
  return {.letter = Highest(occurrences, turn.position.unguessed()), .scores = occurrences};
}

}  // namespace

Guesser FrequencyGuesser() {
  return {
      .name = "frequency",
      .summary = "the letter that occurs most often in the words left",
      .textbook = true,
      .advise = AdviseByOccurrences,
  };
}

}  // namespace hangman
