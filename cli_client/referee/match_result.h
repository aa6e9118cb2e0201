#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli_client/referee/comparison.h"

namespace hangman::referee {

struct MatchResult {
  // How many players a side has.
  size_t PlayersOf(api::Side side) const {
    return side == api::Side::kGuesser ? guessers : pairings.size() / guessers;
  }

  // The side that the match compares: the guessers, unless only the choosers are several.
  api::Side compared_side() const {
    return guessers == 1 && pairings.size() > 1 ? api::Side::kChooser : api::Side::kGuesser;
  }

  // The pairings of the players of `side`, for each opponent in turn.
  std::vector<Rivals> RivalsOn(api::Side side) const;

  std::vector<Comparison> Comparisons(api::Side side) const {
    return Compare(RivalsOn(side), side, until_decided);
  }

  // Whether the compared side has a clear winner in every comparison, which is also so if none is
  // left.
  bool Decided() const;

  uint64_t seed = 0;
  std::string dictionary;
  std::string fingerprint;
  int misses = 0;
  bool until_decided = false;
  bool prices_moves = false;
  size_t guessers = 1;
  std::vector<PairingTally> pairings;  // Chooser by chooser.
};

}  // namespace hangman::referee
