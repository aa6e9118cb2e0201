#include "engine/strategies/registry.h"

namespace hangman {
namespace {

Advice AdviseByHolders(const GuesserTurn& turn, SearchBudget& /*budget*/) {
  const LetterSet letters = turn.position.unguessed();
  const LetterCounts holders = turn.candidates.CountHolders(letters);
  return {.letter = Highest(holders, letters), .scores = holders};
}

}  // namespace

Guesser CoverageGuesser() {
  return {
      .name = "coverage",
      .summary = "the letter that most of the words left hold",
      .textbook = true,
      .advise = AdviseByHolders,
  };
}

}  // namespace hangman
