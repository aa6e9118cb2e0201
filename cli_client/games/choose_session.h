#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "cli_client/api/client.h"
#include "engine/rules/position.h"

namespace hangman::games {

// The guesser asks, and a person answers. `request` has the strategy and the list. Returns the last
// position, or nothing if they left early or their word does not fit their answers.
absl::StatusOr<std::optional<rules::Position>> PlayAsChooser(const api::GuesserClient& guesser,
                                                             v1::GetGuessRequest request,
                                                             const rules::Position& opening,
                                                             bool json);

}  // namespace hangman::games
