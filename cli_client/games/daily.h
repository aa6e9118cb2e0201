// The daily word.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "cli_client/api/remote_game.h"

namespace hangman::games {

// Both go by the date in UTC.
uint64_t DailySeed(absl::Time now);
std::string DailyLabel(absl::Time now);

// For a finished daily game: a result to share, which names no letter, and when the next word
// comes. Nothing for other games.
std::vector<std::string> DescribeDaily(const api::RemoteGame& game, absl::Time now);

}  // namespace hangman::games
