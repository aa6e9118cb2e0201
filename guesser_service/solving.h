// Requests for exact values, put to the engine.
#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

absl::Status SolveRequested(const word_files::Catalog& catalog, const v1::SolveRequest& request,
                            search::SearchPool& pool, const base::Cancelled& cancelled,
                            const std::function<void(const v1::SolveResponse&)>& send);

absl::StatusOr<v1::ReviewGameResponse> ReviewMoves(const word_files::Catalog& catalog,
                                                   const v1::ReviewGameRequest& request,
                                                   search::SearchBudget& budget);

}  // namespace hangman::guesser_service
