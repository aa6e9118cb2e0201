// Whether a bot plays as the reference does.
#pragma once

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "cli_client/check/findings.h"
#include "cli_client/check/reference.h"
#include "cli_client/referee/clocked_player.h"
#include "engine/words/dictionary.h"

namespace hangman::check {

// Plays the reference's games, but begins none after `time`. A difference that is more than a
// tie-break outranks one that is not. It is an error only if the reference fails.
absl::StatusOr<Finding> CompareWithReference(Reference& reference,
                                             const words::Dictionary& dictionary,
                                             referee::ClockedPlayer& bot, absl::Duration time);

}  // namespace hangman::check
