#include "engine/choosers/chooser.h"

namespace hangman {
namespace {

std::optional<WordId> DealOnHeads(const WordTable& table, Random& random, Effort& effort) {
  if (random.Below(2) == 0) return std::nullopt;
  return RandomChooser().deal(table, random, effort);
}

Kept KeepAsEvil(const Turn& turn, int depth, Effort& effort) {
  return EvilChooser().keep(turn, depth, effort);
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
