#pragma once

#include <span>

#include "absl/status/status.h"
#include "cli_client/referee/live_game.h"

namespace hangman {

// One side of a pairing, however it is reached. Several threads may use it at once.
class Seat {
 public:
  virtual ~Seat() = default;

  // Gets the player's move in each game, and gives it to that game. An error ends the pairing.
  virtual absl::Status Move(std::span<LiveGame* const> games) = 0;
};

}  // namespace hangman
