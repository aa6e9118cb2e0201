// Advice on a board of one word or several.
#pragma once

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::guesser_service {

// Answers a request that has a position and no board.
using AskAboutWord =
    absl::FunctionRef<absl::StatusOr<v1::GetGuessResponse>(const v1::GetGuessRequest&)>;

// Answers a request that has a board. A strategy knows only words, so for a phrase it is asked
// about each: their chances multiply, and the likeliest letter is the guess.
absl::StatusOr<v1::GetGuessResponse> GuessOnBoard(const words::Alphabet& alphabet,
                                                  const v1::GetGuessRequest& request,
                                                  AskAboutWord ask);

}  // namespace hangman::guesser_service
