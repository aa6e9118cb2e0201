// The notes in the state folder by which games are found again without their ids.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/state/game_location.h"

namespace hangman::state {

// The last game that was finished, for `review`.
absl::Status SaveLastGame(const GameLocation& game);
absl::StatusOr<GameLocation> LoadLastGame();

// The latest games that were begun and not finished, for `play --resume`. A note is only a
// convenience, so a failure to write or to remove one is passed over.
void NoteOpenGame(const GameLocation& game);
void ForgetOpenGame(const std::string& id);
// The newest first.
std::vector<GameLocation> OpenGames();

// The last daily game on the list that has `fingerprint`.
absl::Status SaveDailyGame(const std::string& fingerprint, const GameLocation& game);
absl::StatusOr<GameLocation> LoadDailyGame(const std::string& fingerprint);

}  // namespace hangman::state
