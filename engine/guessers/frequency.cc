#include "engine/guessers/guesser.h"

namespace hangman {
namespace {

Advice AdviseByOccurrences(const Puzzle& puzzle, Effort& /*effort*/) {
  const Candidates& candidates = puzzle.candidates;
  LetterCounts occurrences{};
  for (const WordId id : candidates.words().ids()) {
    for (const Letter letter : candidates.table().word(id)) ++occurrences[letter];
  }
  return {.letter = Highest(occurrences, puzzle.position.unguessed()), .scores = occurrences};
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
