#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "cli_client/api/client.h"

namespace hangman::games {

// Games until the person leaves. If they take a `side`, the learner answers by itself.
absl::Status PlayTheLearner(const api::GuesserClient& guesser, std::optional<char> side,
                            bool plain);

}  // namespace hangman::games
