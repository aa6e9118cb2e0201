// Requests for guesses, put to the engine.
#pragma once

#include "absl/status/statusor.h"
#include "engine/search/effort.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/catalog.h"

namespace hangman {

absl::StatusOr<v1::GetGuessResponse> GuessOnce(const Catalog& catalog,
                                               const v1::GetGuessRequest& request, Effort& effort);

absl::StatusOr<v1::GuessBatchResponse> GuessMany(const Catalog& catalog,
                                                 const v1::GuessBatchRequest& request,
                                                 Effort& effort);

}  // namespace hangman
