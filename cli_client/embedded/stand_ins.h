// Calls that a bot, or a service of an earlier release, answers only in part. For those, the
// services' own code does the rest here.
#pragma once

#include "absl/status/statusor.h"
#include "cli_client/api/client.h"
#include "cli_client/api/remote_game.h"

namespace hangman::embedded {

// In both of these, `offer` describes the list of `request`.
absl::StatusOr<api::RemoteGame> StartGame(const api::ChooserClient& chooser,
                                          const v1::DescribeChooserResponse& offer,
                                          v1::StartGameRequest request);
absl::StatusOr<v1::GetGuessResponse> GuessOnBoard(const api::GuesserClient& guesser,
                                                  const v1::DescribeGuesserResponse& offer,
                                                  const v1::GetGuessRequest& request);

absl::StatusOr<v1::GetChallengeResultsResponse> ChallengeResults(const api::ChooserClient& chooser,
                                                                 const std::string& key);

}  // namespace hangman::embedded
