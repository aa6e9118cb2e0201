// The order of the players of one side, by their games against one opponent.
#pragma once

#include <string>
#include <vector>

#include "cli_client/api/endpoint.h"
#include "cli_client/referee/match_result.h"

namespace hangman::referee {

// Pairings that played the same games against one opponent, the best player of `side` first.
struct Ranking {
  const std::string& opponent() const { return pairings.front()->NameOf(api::Other(side)); }

  api::Side side;
  Rivals pairings;  // At least one.
};

// Every pairing is in one ranking. One that ended early is alone in its own, since a player that
// stops early chooses which games count.
std::vector<Ranking> RankingsOf(const MatchResult& result);

// The better player wins more. If they win the same, a guesser misses less, and a chooser forces
// more misses.
bool IsAhead(const PairingTally& first, const PairingTally& second, api::Side side);

}  // namespace hangman::referee
