#include "engine/registry.h"

#include <array>

#include "engine/choosers/chooser.h"

namespace hangman {

std::span<const Chooser* const> Choosers() {
  static const std::array kChoosers = {
      &RandomChooser(),
      &EvilChooser(),
  };
  return kChoosers;
}

absl::StatusOr<const Chooser*> FindChooser(absl::string_view name) {
  return FindStrategy(Choosers(), "chooser", name);
}

}  // namespace hangman
