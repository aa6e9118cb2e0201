#pragma once

#include <span>

#include "cli_client/state/stats_file.h"

namespace hangman::reports {

// Wins, streaks and misses, by opponent. `games` come oldest first.
void PrintStats(std::span<const state::FinishedGame> games, bool json);

}  // namespace hangman::reports
