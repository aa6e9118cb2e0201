#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli_client/referee/tally.h"

namespace hangman::referee {

struct MatchResult {
  // The pairings of each chooser.
  std::vector<std::span<const PairingTally>> Rows() const;

  // Of every two guessers against each chooser, where chance plays a part.
  std::vector<Comparison> Comparisons() const;

  uint64_t seed = 0;
  std::string dictionary;
  std::string fingerprint;
  int misses = 0;
  size_t guessers = 1;
  std::vector<PairingTally> pairings;  // Chooser by chooser.
};

}  // namespace hangman::referee
