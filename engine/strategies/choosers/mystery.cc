#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

std::optional<words::WordId> DealOnHeads(const ChooserOpening& opening,
                                         search::SearchBudget& budget) {
  if (opening.random.Below(2) == 0) return std::nullopt;
  return RandomChooser().Deal(opening, budget);
}

Answer KeepAsEvil(const ChooserTurn& turn, search::SearchBudget& budget) {
  return EvilChooser().Keep(turn, budget);
}

absl::string_view RandomOrEvil(bool dealt) {
  return (dealt ? RandomChooser() : EvilChooser()).name;
}

}  // namespace

Chooser MysteryChooser() {
  return {
      .name = "mystery",
      .summary = "may play fair or may cheat, and tells you at the end",
      .difficulty = "varies",
      .honesty = Honesty::kSecret,
      .deal = DealOnHeads,
      .keep = KeepAsEvil,
      .played_as = RandomOrEvil,
  };
}

}  // namespace hangman::strategies
