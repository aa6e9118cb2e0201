#include "engine/guessers/guesser.h"

namespace hangman {
namespace {

Advice AdviseByHolders(const Position& position, const Candidates& candidates, Effort& /*effort*/) {
  const LetterCounts holders = candidates.CountHolders(position.unguessed());
  return {.letter = Highest(holders, position.unguessed()), .scores = holders};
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
