#include "engine/strategies/review.h"

#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"

namespace hangman {

absl::StatusOr<Assessment> Assess(const Position& position, const Candidates& candidates,
                                  SearchBudget& budget) {
  if (position.outcome() != Outcome::kPlaying) {
    return Assessment{.winning = position.outcome() == Outcome::kWon};
  }
  if (candidates.empty()) return Assessment();

  ASSIGN_OR_RETURN(const Advice advice,
                   AskForGuess(PerfectGuesser(), {position, candidates}, budget));
  ForcedMisses forced = TrivialBounds(candidates, position.unguessed());
  if (const auto index = WordIndex::Build(candidates, budget)) {
    ExactSearch search(*index, budget);
    forced = search.solver.Solve(search.splitter.all());
  }
  RETURN_IF_ERROR(budget.status());
  return Assessment{.forced = forced, .best = advice.letter, .winning = advice.forced_win};
}

}  // namespace hangman
