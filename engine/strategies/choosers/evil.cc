#include <algorithm>

#include "engine/strategies/chooser.h"

namespace hangman::strategies {
namespace {

// In the order of the parameter's choices.
enum class TieRule : uint8_t { kFirst, kFewest, kRightmost };

Answer KeepLargest(const ChooserTurn& turn, search::SearchBudget& /*budget*/) {
  const auto rule = static_cast<TieRule>(turn.parameters[0].value);
  const words::Places first = turn.candidates.LargestFamily(turn.letter).places;
  // Every rule prefers a miss.
  if (rule == TieRule::kFirst || first.empty()) return {.places = first};

  const auto is_preferred = [rule](words::Places a, words::Places b) {
    if (a.size() != b.size()) return a.size() < b.size();
    return rule == TieRule::kRightmost ? a.bits() > b.bits() : rules::PatternIsBefore(a, b);
  };
  return {.places = std::ranges::min(turn.candidates.LargestFamilies(turn.letter), is_preferred,
                                     &rules::Family::places)
                        .places};
}

}  // namespace

Chooser EvilChooser() {
  return {
      .name = "evil",
      .summary = "cheats: keeps changing its word to dodge your letters",
      .difficulty = "hard",
      .parameters = {{.name = "ties",
                      .summary = "rule",
                      .choices = {"first", "fewest", "rightmost"}}},
      .honesty = Honesty::kCheats,
      .keep = KeepLargest,
  };
}

}  // namespace hangman::strategies
