#include "engine/strategies/registry.h"

namespace hangman {
namespace {

std::optional<WordId> DealAnyWord(const ChooserOpening& opening, SearchBudget& /*budget*/) {
  return opening.random.Below(opening.table.size());
}

}  // namespace

Chooser RandomChooser() {
  return {
      .name = "random",
      .summary = "picks any word and sticks to it",
      .difficulty = "easy",
      .honesty = Honesty::kHonest,
      .deal = DealAnyWord,
  };
}

}  // namespace hangman
