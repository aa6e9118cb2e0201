#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "cli_client/clients.h"
#include "engine/learning/tictactoe.h"

namespace hangman {

absl::StatusOr<v1::GetTicTacToeMoveResponse> AskLearner(const GuesserClient& guesser,
                                                        const TicTacToe& game);

// Games until the person leaves. If they take a `side`, the learner answers by itself.
absl::Status PlayTheLearner(const GuesserClient& guesser, std::optional<char> side, bool plain);

}  // namespace hangman
