// Which of two players of one side is the better, by their games against one opponent.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "cli_client/referee/tally.h"

namespace hangman::referee {

// How much more of something the first player has than the second, in a game on average.
struct Difference {
  bool significant() const { return corrected_p < kErrorRate; }

  double mean = 0;
  std::optional<Interval> interval;  // None in a match that stops when it is decided.
  double p = 1;
  double corrected_p = 1;  // For all the comparisons of that side.
};

// On the games that both pairings played.
struct Comparison {
  const PairingTally* first;
  const PairingTally* second;
  int64_t games = 0;
  int64_t only_first = 0;  // Games that the first player won and the second lost.
  int64_t only_second = 0;
  Difference wins;
  // Neither of these is tested in a match that stops when it is decided.
  std::optional<Difference> misses;
  std::optional<Difference> regret;
};

// The pairings that share an opponent.
using Rivals = std::vector<const PairingTally*>;

inline bool AnyHasChance(const Rivals& rivals) {
  return std::ranges::any_of(rivals, &PairingTally::has_chance);
}

// Compares every two players of `side` that played the same games, in each group that has chance in
// it. It leaves out a pairing that was cut short, since a player could stop whenever it is ahead.
std::vector<Comparison> Compare(std::span<const Rivals> groups, api::Side side, bool until_decided);

}  // namespace hangman::referee
