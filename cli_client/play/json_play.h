#pragma once

#include "absl/status/status.h"
#include "cli_client/play/open_game.h"

namespace hangman {

// Prints the state, then answers each line of input with a line of JSON, until a move ends the game
// or the input ends.
absl::Status PlayJson(OpenGame& game, bool show_count);

}  // namespace hangman
