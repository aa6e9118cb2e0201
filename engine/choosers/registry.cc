#include "engine/registry.h"

#include <array>

#include "absl/strings/numbers.h"
#include "engine/choosers/chooser.h"
#include "engine/status_macros.h"

namespace hangman {

std::span<const Chooser* const> Choosers() {
  static const std::array kChoosers = {
      &RandomChooser(),    &HardChooser(),    &EvilChooser(),
      &LookaheadChooser(), &PerfectChooser(), &MysteryChooser(),
  };
  return kChoosers;
}

absl::StatusOr<Chooser> FindChooser(absl::string_view strategy) {
  ASSIGN_OR_RETURN(const Chooser* found, FindStrategy(Choosers(), "chooser", BareName(strategy)));
  Chooser chooser = *found;
  if (strategy == chooser.name) return chooser;
  if (chooser.max_depth == 0) {
    return absl::InvalidArgumentError(absl::StrCat(Quote(chooser.name), " takes no depth"));
  }
  if (!absl::SimpleAtoi(strategy.substr(chooser.name.size() + 1), &chooser.depth) ||
      chooser.depth < 1 || chooser.depth > chooser.max_depth) {
    return absl::InvalidArgumentError(
        absl::StrCat("bad depth in ", Quote(strategy), "; depths: 1-", chooser.max_depth));
  }
  return chooser;
}

}  // namespace hangman
