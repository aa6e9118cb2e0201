#include <optional>

#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

std::optional<words::WordId> DealByEquilibrium(const ChooserOpening& opening,
                                               search::SearchBudget& budget) {
  const search::Solutions::Pointer solution =
      opening.solutions.EquilibriumOf(opening.table, opening.misses, budget);
  if (solution == nullptr || solution->picks.empty()) return RandomChooser().Deal(opening, budget);
  return search::Draw(solution->picks, opening.random);
}

}  // namespace

Chooser NashChooser() {
  return {
      .name = "nash",
      .summary = "picks the hardest words to find, and plays fair",
      .difficulty = "hard",
      .honesty = Honesty::kHonest,
      .deal = DealByEquilibrium,
  };
}

}  // namespace hangman::strategies
