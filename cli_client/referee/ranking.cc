#include "cli_client/referee/ranking.h"

#include <algorithm>
#include <tuple>

namespace hangman::referee {
namespace {

bool AreComparable(const PairingTally& first, const PairingTally& second) {
  return first.complete() && second.complete() && first.paired == second.paired &&
         first.total.misses_needed.has_value() == second.total.misses_needed.has_value();
}

}  // namespace

bool IsAhead(const PairingTally& first, const PairingTally& second, api::Side side) {
  const auto merit = [&](const Tally& total) {
    const int64_t misses = total.misses_needed ? *total.misses_needed : total.misses;
    return std::tuple(total.WinsOf(side), side == api::Side::kGuesser ? -misses : misses);
  };
  return merit(first.total) > merit(second.total);
}

std::vector<Ranking> RankingsOf(const MatchResult& result) {
  const api::Side side = result.compared_side();
  std::vector<Ranking> rankings;
  for (const Rivals& rivals : result.RivalsOn(side)) {
    const auto first = std::ssize(rankings);
    for (const PairingTally* pairing : rivals) {
      const auto same =
          std::find_if(rankings.begin() + first, rankings.end(), [&](const Ranking& ranking) {
            return AreComparable(*ranking.pairings.front(), *pairing);
          });
      (same == rankings.end() ? rankings.emplace_back(Ranking{.side = side}) : *same)
          .pairings.push_back(pairing);
    }
  }
  for (Ranking& ranking : rankings) {
    std::ranges::stable_sort(ranking.pairings, [&](const PairingTally* a, const PairingTally* b) {
      return IsAhead(*a, *b, side);
    });
  }
  return rankings;
}

}  // namespace hangman::referee
