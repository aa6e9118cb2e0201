// Reads how the games of a challenge stand.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "chooser_service/challenge.h"
#include "hangman/v1/challenge.pb.h"
#include "runtime/store/game_store.h"

namespace hangman::chooser_service {

using Played = v1::GetChallengeResultsResponse::Played;

// How each game stands, from one bulk read. Nothing for one that was not begun. `word` is not set.
absl::StatusOr<std::vector<std::optional<Played>>> ReadPlayed(store::GameStore& store,
                                                              std::span<const std::string> ids);

absl::StatusOr<v1::GetChallengeResultsResponse> ResultsOf(store::GameStore& store,
                                                          const Challenge& challenge);

}  // namespace hangman::chooser_service
