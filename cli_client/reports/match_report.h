// A match's result, for people, programs and spreadsheets.
#pragma once

#include <ostream>
#include <string>

#include "cli_client/referee/match_result.h"
#include "cli_client/referee/refereed_game.h"

namespace hangman::reports {

// A match of several pairings gets its tables by length only if `by_length`.
void PrintMatchText(const referee::MatchResult& result, bool by_length);
void PrintMatchJson(const referee::MatchResult& result);
void PrintMatchCsv(const referee::MatchResult& result);

// A self-contained HTML page, and how every such page begins.
std::string MatchPage(const referee::MatchResult& result);
std::string MatchPageOpening();

// The last move of a game that is being watched. `title` is that of its pairing.
void PrintWatchedMove(const std::string& title, const referee::RefereedGame& game,
                      std::ostream& out);

}  // namespace hangman::reports
