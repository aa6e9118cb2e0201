// The player's record: a line of JSON in the state folder for each game that they finished.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/play/open_game.h"

namespace hangman {

struct RecordedGame {
  std::string opponent;
  bool won = false;
  int misses = 0;
};

absl::Status AddToRecord(const OpenGame& game);

// Oldest first. A game counts once, and so does a day's word. It warns of lines that it cannot
// read.
absl::StatusOr<std::vector<RecordedGame>> ReadRecord();

}  // namespace hangman
