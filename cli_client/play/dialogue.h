// A game as a line-by-line dialogue.
#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "cli_client/play/open_game.h"

namespace hangman {

// Plays until the game is over, or until the person leaves it open with /quit or the end of input.
absl::Status PlayDialogue(OpenGame& game, bool show_count);

enum class NextGame : uint8_t { kNone, kSameSettings, kNewSettings, kReviewFirst };

NextGame AskForNextGame();

}  // namespace hangman
