#pragma once

#include "cli_client/api/client.h"

namespace hangman::api {

// The kind of chooser that a review takes the game to have had. A person counts as picking by the
// weights.
v1::Opponent OpponentIn(const v1::Game& game);

// Has `guesser` judge a finished game. The review has a step for each move, and one more.
absl::StatusOr<v1::ReviewGameResponse> Review(const GuesserClient& guesser, const v1::Game& game);

}  // namespace hangman::api
