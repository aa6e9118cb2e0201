#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

Places KeepLargest(const Position& /*position*/, const Candidates& candidates, Letter letter) {
  return candidates.LargestFamily(letter).places;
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
