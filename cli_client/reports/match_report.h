#pragma once

#include <ostream>
#include <string>

#include "cli_client/referee/match_result.h"
#include "cli_client/referee/refereed_game.h"

namespace hangman::reports {

void PrintMatchTables(const referee::MatchResult& result);
void PrintMatchJson(const referee::MatchResult& result);
void PrintMatchCsv(const referee::MatchResult& result);

// The last move of a game that is being watched. `title` is that of its pairing.
void PrintWatchedMove(const std::string& title, const referee::RefereedGame& game,
                      std::ostream& out);

}  // namespace hangman::reports
