// Calls about the learner that several commands make.
#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/api/client.h"
#include "engine/learning/tictactoe.h"

namespace hangman::api {

absl::StatusOr<v1::DescribeLearnerResponse> DescribeLearner(const GuesserClient& guesser,
                                                            v1::LearntGame game);

absl::StatusOr<v1::GetTicTacToeMoveResponse> AskLearner(const GuesserClient& guesser,
                                                        const learning::TicTacToe& game);

// Each credits the learner with one finished game, once however often the call is retried.
absl::Status TeachHangman(const GuesserClient& guesser, const v1::DictionaryRef& dictionary,
                          int misses, const std::string& pattern, const std::string& guessed);
absl::Status TeachTicTacToe(const GuesserClient& guesser, std::span<const int> cells);

// A sentence on how one of those went.
std::string DescribeTeaching(const absl::Status& taught);

}  // namespace hangman::api
