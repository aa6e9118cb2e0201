#include "engine/guessers/guesser.h"

namespace hangman {
namespace {

Advice AdviseByHolders(const GuesserTurn& turn, SearchBudget& /*budget*/) {
  const LetterSet letters = turn.position.unguessed();
  const LetterCounts holders = turn.candidates.CountHolders(letters);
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
