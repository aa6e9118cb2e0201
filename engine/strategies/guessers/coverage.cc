#include "engine/strategies/guesser.h"

namespace hangman::strategies {
namespace {

Advice AdviseByHolders(const GuesserTurn& turn, search::SearchBudget& /*budget*/) {
  const words::LetterSet letters = turn.position.unguessed();
  const words::LetterCounts holders = turn.candidates.CountHolders(letters);
  return {.letter = words::Highest(holders, letters), .scores = holders};
}

}  // namespace

Guesser CoverageGuesser() {
  return {
      .name = "coverage",
      .summary = "the letter that most of the words left hold",
      .advise = AdviseByHolders,
  };
}

}  // namespace hangman::strategies
