// Requests for exact values, put to the engine.
#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "engine/search/effort.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/catalog.h"

namespace hangman {

absl::Status SolveRequested(const Catalog& catalog, const v1::SolveRequest& request,
                            Workspace& workspace, const Cancelled& cancelled,
                            const std::function<void(const v1::SolveResponse&)>& send);

absl::StatusOr<v1::ReviewGameResponse> ReviewMoves(const Catalog& catalog,
                                                   const v1::ReviewGameRequest& request,
                                                   Effort& effort);

}  // namespace hangman
