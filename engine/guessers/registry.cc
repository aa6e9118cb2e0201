#include "engine/registry.h"

#include <array>

#include "engine/guessers/guesser.h"

namespace hangman {

std::span<const Guesser* const> Guessers() {
  static const std::array kGuessers = {
      &FrequencyGuesser(), &CoverageGuesser(), &PerfectGuesser(),
      &HunterGuesser(),    &NgramGuesser(),    &LearnerGuesser(),
  };
  return kGuessers;
}

absl::StatusOr<const Guesser*> FindGuesser(absl::string_view name) {
  return FindStrategy(Guessers(), "guesser", name);
}

}  // namespace hangman
