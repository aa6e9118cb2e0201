#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

std::optional<WordId> DealAnyWord(const WordTable& table, Random& random,
                                  SearchBudget& /*budget*/) {
  return random.Below(table.size());
}

}  // namespace

const Chooser& RandomChooser() {
  static constexpr Chooser kChooser = {
      .name = "random",
      .summary = "picks any word and sticks to it",
      .difficulty = "easy",
      .honesty = Honesty::kHonest,
      .deal = DealAnyWord,
  };
  return kChooser;
}

}  // namespace hangman
