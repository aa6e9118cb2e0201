// What a match does for those of its guessers that play from a learnt table.
#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "cli_client/referee/connected_player.h"
#include "cli_client/referee/result.h"
#include "runtime/system/json.h"

namespace hangman::referee {

using ConnectedGuessers = std::span<const absl::StatusOr<ConnectedPlayer>>;

// The fingerprint of each learner's table, in order. Null if no guesser learns.
system::Json TableFingerprints(ConnectedGuessers guessers);

// Fails unless there is a learner, and each can be taught.
absl::Status CheckCanLearn(ConnectedGuessers guessers);

// Games with a forfeit or a penalty teach nothing.
absl::Status TeachResults(const ConnectedPlayer& guesser, int misses,
                          std::span<const GameResult> results);

// Someone else's training during a match makes it unrepeatable.
void WarnOfChangedTables(ConnectedGuessers guessers, const base::WarningSink& warn);

}  // namespace hangman::referee
