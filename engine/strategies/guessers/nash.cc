#include "engine/search/honest/equilibrium.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

Advice AdviseByEquilibrium(const GuesserTurn& turn, search::SearchBudget& budget) {
  search::Solutions none;
  search::Solutions& solutions =
      turn.knowledge.solutions != nullptr ? *turn.knowledge.solutions : none;
  const search::Solutions::Pointer solution =
      solutions.EquilibriumOf(turn.candidates.table(), turn.position.misses_allowed(), budget);
  if (solution == nullptr) return {};
  const search::Solution::Letters* letters = solution->GuessesIn(turn.position, turn.candidates);
  // Its own play leaves the solution only where a win can be forced.
  if (letters == nullptr) return PerfectGuesser().Advise(turn, budget);

  base::Random random = turn.random();
  // The letters that it never plays here get their holders, which is next to nothing and puts them
  // in a useful order.
  Advice advice = {.letter = search::Draw(*letters, random),
                   .scores = turn.candidates.CountHolders(turn.position.unguessed()),
                   .unit = kFineUnit,
                   .limit_reached = solution->win_high - solution->win_low > search::kUsualGap};
  for (const auto& [letter, tickets] : *letters)
    advice.scores[letter] = kFineUnit / search::TotalTickets(*letters) * tickets;
  return advice;
}

}  // namespace

Guesser NashGuesser() {
  return {
      .name = "nash",
      .summary = "mixes its letters, so that no word is much harder than another",
      .uses_seed = true,
      .without_candidates = NgramGuesser,
      .advise = AdviseByEquilibrium,
  };
}

}  // namespace hangman::strategies
