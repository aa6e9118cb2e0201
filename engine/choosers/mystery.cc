#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

std::optional<WordId> DealOnHeads(const WordTable& table, Random& random, SearchBudget& budget) {
  if (random.Below(2) == 0) return std::nullopt;
  return RandomChooser().deal(table, random, budget);
}

Answer KeepAsEvil(const ChooserTurn& turn, int depth, SearchBudget& budget) {
  return EvilChooser().keep(turn, depth, budget);
}

}  // namespace

const Chooser& MysteryChooser() {
  static constexpr Chooser kChooser = {
      .name = "mystery",
      .summary = "random or evil; it tells you which at the end",
      .difficulty = "varies",
      .honesty = Honesty::kSecret,
      .deal = DealOnHeads,
      .keep = KeepAsEvil,
  };
  return kChooser;
}

}  // namespace hangman
