// Judges each move of a game, and tells its skill from its luck.
#pragma once

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

absl::StatusOr<v1::ReviewGameResponse> Review(const word_files::Catalog& catalog,
                                              const v1::ReviewGameRequest& request,
                                              search::SearchBudget& budget);

}  // namespace hangman::guesser_service
