#pragma once

#include "cli_client/api/client.h"

namespace hangman::api {

// Has `guesser` judge a finished game. The review has a step for each move, and one more.
absl::StatusOr<v1::ReviewGameResponse> Review(const GuesserClient& guesser, const v1::Game& game,
                                              bool with_offensive = false);

}  // namespace hangman::api
