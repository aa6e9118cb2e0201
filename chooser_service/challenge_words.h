// A challenge's words and letters, which owe nothing to a word list once they are set.
#pragma once

#include "absl/status/statusor.h"
#include "chooser_service/game_record.pb.h"
#include "chooser_service/game_settings.h"
#include "hangman/v1/challenge.pb.h"

namespace hangman::chooser_service {

// A record with the words, the alphabet, the list for hints and the misses that `request` asks for.
absl::StatusOr<storage::ChallengeRecord> ReadChallengeWords(
    const word_files::Catalog& catalog, const v1::CreateChallengeRequest& request);

// A new game of the word at that place.
absl::StatusOr<storage::GameRecord> NewChallengeGame(const word_files::Catalog& catalog,
                                                     const storage::ChallengeRecord& challenge,
                                                     int word);

// What such a game is played with.
absl::StatusOr<GameSettings> SettingsOfChallengeGame(const word_files::Catalog& catalog,
                                                     const storage::GameRecord& game);

}  // namespace hangman::chooser_service
