#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

Kept KeepLargest(const Turn& turn, int /*depth*/, Effort& /*effort*/) {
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
