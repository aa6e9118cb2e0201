#include <algorithm>
#include <optional>

#include "engine/search/honest/win_chances.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

std::optional<words::Letter> StoredLetter(const GuesserTurn& turn, search::Picking picking,
                                          search::SearchBudget& budget) {
  if (turn.knowledge.solutions == nullptr) return std::nullopt;
  const search::Solutions::Pointer solution = turn.knowledge.solutions->Find(
      {picking, turn.position.length(), turn.position.misses_allowed()}, budget);
  const search::Solution::Letters* letters =
      solution == nullptr ? nullptr : solution->GuessesIn(turn.position, turn.candidates);
  return letters == nullptr ? std::nullopt : std::optional(letters->front().outcome);
}

Advice AdviseOptimally(const GuesserTurn& turn, search::SearchBudget& budget) {
  Advice advice = CoverageGuesser().Advise(turn, budget);
  if (turn.candidates.size() == 1) return advice;
  const search::Picking picking =
      turn.parameters[0].value == 0 ? search::Picking::kByWeight : search::Picking::kEvenly;
  if (const std::optional<words::Letter> letter = StoredLetter(turn, picking, budget)) {
    advice.letter = *letter;
  } else if (const auto chances = search::WinChances::Of(turn.candidates, picking, budget,
                                                         {.threads = budget.limits().threads})) {
    const search::LeastLoss best = chances->Loss(turn.position.misses_left());
    advice.letter = best.letter;
    advice.limit_reached = best.limit_reached;
  } else {  // There is no memory for a search, or else nothing to lose.
    const auto weighs = [&](words::WordId id) { return turn.candidates.table().weight(id) > 0; };
    advice.limit_reached = picking == search::Picking::kEvenly ||
                           std::ranges::any_of(turn.candidates.words().ids(), weighs);
  }
  return advice;
}

}  // namespace

Guesser OptimalGuesser() {
  return {
      .name = "optimal",
      .summary = "wins the most that any guesser can against an honest chooser",
      .parameters = {{.name = "against",
                      .summary = "chooser to expect",
                      .choices = {"familiar", "random"}}},
      .uses_weights = true,
      .without_candidates = NgramGuesser,
      .advise = AdviseOptimally,
  };
}

}  // namespace hangman::strategies
