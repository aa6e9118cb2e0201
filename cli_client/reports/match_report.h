#pragma once

#include <ostream>
#include <string>

#include "cli_client/referee/match_result.h"
#include "cli_client/referee/refereed_game.h"

namespace hangman {

void PrintMatchTables(const MatchResult& result);
void PrintMatchJson(const MatchResult& result);
void PrintMatchCsv(const MatchResult& result);

// The last move of a game that is being watched. `title` is that of its pairing.
void PrintWatchedMove(const std::string& title, const RefereedGame& game, std::ostream& out);

}  // namespace hangman
