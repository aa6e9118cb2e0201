// Requests for exact values, put to the engine.
#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "engine/search/solver.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

absl::Status SolveRequested(const word_files::Catalog& catalog, const v1::SolveRequest& request,
                            search::SearchPool& pool, const base::Cancelled& cancelled,
                            const std::function<void(const v1::SolveResponse&)>& send);

v1::ForcedMisses ToWire(const search::ForcedMisses& forced, const words::Alphabet& alphabet);

}  // namespace hangman::guesser_service
