#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

Answer KeepLargest(const ChooserTurn& turn, int /*depth*/, SearchBudget& /*budget*/) {
  return {.places = turn.candidates.LargestFamily(turn.letter).places};
}

}  // namespace

const Chooser& EvilChooser() {
  static constexpr Chooser kChooser = {
      .name = "evil",
      .summary = "cheats: keeps as many words open as it can",
      .difficulty = "hard",
      .honesty = Honesty::kCheats,
      .keep = KeepLargest,
  };
  return kChooser;
}

}  // namespace hangman
