#pragma once

#include <span>

#include "cli_client/state/stats_file.h"

namespace hangman {

// Wins, streaks and misses, by opponent. `games` come oldest first.
void PrintStats(std::span<const FinishedGame> games, bool json);

}  // namespace hangman
