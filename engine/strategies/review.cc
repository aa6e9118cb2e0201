#include "engine/strategies/review.h"

#include "engine/base/status_macros.h"
#include "engine/strategies/guesser.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {

absl::StatusOr<Assessment> Assess(const rules::Position& position,
                                  const rules::Candidates& candidates,
                                  search::SearchBudget& budget) {
  if (position.outcome() != rules::Outcome::kPlaying) {
    return Assessment{.winning = position.outcome() == rules::Outcome::kWon};
  }
  if (candidates.empty()) return Assessment();

  ASSIGN_OR_RETURN(const Advice advice,
                   AskForGuess(PerfectGuesser(), {position, candidates}, budget));
  search::ForcedMisses forced = search::TrivialBounds(candidates, position.unguessed());
  if (const auto index = search::WordIndex::Build(candidates, budget)) {
    search::ExactSearch search(*index, budget);
    forced = search.solver.Solve(search.splitter.all());
  }
  RETURN_IF_ERROR(budget.status());
  return Assessment{.forced = forced, .best = advice.letter, .winning = advice.forced_win};
}

}  // namespace hangman::strategies
