#include "engine/guessers/guesser.h"

namespace hangman {
namespace {

Advice AdviseByHolders(const Puzzle& puzzle, Effort& /*effort*/) {
  const LetterSet letters = puzzle.position.unguessed();
  const LetterCounts holders = puzzle.candidates.CountHolders(letters);
  return {.letter = Highest(holders, letters), .scores = holders};
}

}  // namespace

const Guesser& CoverageGuesser() {
  static constexpr Guesser kGuesser = {
      .name = "coverage",
      .summary = "the letter that most of the words left hold",
      .advise = AdviseByHolders,
  };
  return kGuesser;
}

}  // namespace hangman
