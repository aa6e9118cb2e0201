#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli_client/referee/tally.h"

namespace hangman {

struct MatchReport {
  uint64_t seed;
  std::string dictionary;
  std::string fingerprint;
  int misses;
  std::vector<PairingTally> pairings;
};

void PrintTables(const MatchReport& report);
void PrintJson(const MatchReport& report);

}  // namespace hangman
