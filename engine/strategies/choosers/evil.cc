#include "engine/strategies/chooser.h"

namespace hangman::strategies {
namespace {

Answer KeepLargest(const ChooserTurn& turn, search::SearchBudget& /*budget*/) {
  return {.places = turn.candidates.LargestFamily(turn.letter).places};
}

}  // namespace

Chooser EvilChooser() {
  return {
      .name = "evil",
      .summary = "cheats: keeps changing its word to dodge your letters",
      .difficulty = "hard",
      .honesty = Honesty::kCheats,
      .textbook = true,
      .keep = KeepLargest,
  };
}

}  // namespace hangman::strategies
