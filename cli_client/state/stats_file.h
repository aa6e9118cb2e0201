// The player's statistics: a line of JSON in the state folder for each game that they finished.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/api/remote_game.h"

namespace hangman::state {

struct FinishedGame {
  std::string opponent;
  std::string word;  // As a board shows it.
  v1::Entry entry;
  bool won = false;
  int misses = 0;
};

absl::Status AddToStats(const api::RemoteGame& game);

// Oldest first. A game counts once, and so does a day's word. It warns of lines that it cannot
// read.
absl::StatusOr<std::vector<FinishedGame>> ReadStats(const base::WarningSink& warn);

// The last game of each word, if it was lost: the most recent first, and at most 20. It leaves out
// offensive ones.
std::vector<FinishedGame> MissedGames(std::span<const FinishedGame> games);

}  // namespace hangman::state
