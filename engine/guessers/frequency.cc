#include "engine/guessers/guesser.h"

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

const Guesser& FrequencyGuesser() {
  static constexpr Guesser kGuesser = {
      .name = "frequency",
      .summary = "the letter that occurs most often in the words left",
      .advise = AdviseByOccurrences,
  };
  return kGuesser;
}

}  // namespace hangman
