#include "engine/strategies/registry.h"

namespace hangman {
namespace {

Answer KeepLargest(const ChooserTurn& turn, SearchBudget& /*budget*/) {
  return {.places = turn.candidates.LargestFamily(turn.letter).places};
}

}  // namespace

Chooser EvilChooser() {
  return {
      .name = "evil",
      .summary = "cheats: keeps as many words open as it can",
      .difficulty = "hard",
      .honesty = Honesty::kCheats,
      .textbook = true,
      .keep = KeepLargest,
  };
}

}  // namespace hangman
