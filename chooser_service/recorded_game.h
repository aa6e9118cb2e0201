// From a game's stored record back to the game.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "chooser_service/game_record.pb.h"
#include "chooser_service/game_settings.h"
#include "hangman/v1/chooser.pb.h"

namespace hangman::chooser_service {

using storage::GameRecord;

absl::Status DamagedRecord();

inline bool IsOfChallenge(const GameRecord& record) { return record.keep_until() > 0; }

storage::WordDetails DetailsOf(const v1::Entry& entry);
v1::Entry EntryFrom(const storage::WordDetails& details);

absl::StatusOr<GameSettings> SettingsOf(const word_files::Catalog& catalog,
                                        const GameRecord& record);

// Its word and its guesses, end to end.
std::string LettersUsedIn(const GameRecord& record);

// The answers are taken from the record: the strategy is never asked about a move twice.
absl::StatusOr<rules::Position> ReplayMoves(const words::Alphabet& alphabet,
                                            const GameRecord& record);
absl::StatusOr<rules::Game> Replay(const GameSettings& settings, const GameRecord& record);

// `game` is what `record` replays to.
v1::Game Show(const std::string& id, const GameSettings& settings, const rules::Game& game,
              const GameRecord& record);

}  // namespace hangman::chooser_service
