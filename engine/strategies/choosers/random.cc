#include "engine/strategies/chooser.h"

namespace hangman::strategies {
namespace {

std::optional<words::WordId> DealAnyWord(const ChooserOpening& opening,
                                         search::SearchBudget& /*budget*/) {
  return opening.random.Below(opening.table.size());
}

}  // namespace

Chooser RandomChooser() {
  return {
      .name = "random",
      .summary = "picks any word, and plays fair",
      .difficulty = "easy",
      .honesty = Honesty::kHonest,
      .easy = true,
      .deal = DealAnyWord,
  };
}

}  // namespace hangman::strategies
