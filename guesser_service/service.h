#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "engine/search/resources/budget.h"
#include "guesser_service/learner_tables.h"
#include "runtime/server/call_guard.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/word_files/catalog.h"

namespace hangman::guesser_service {

// The handlers of hangman.v1.GuesserService. `catalog` and `pool` must outlive them.
std::unique_ptr<grpc::Service> NewGuesserService(
    const word_files::Catalog& catalog, search::SearchPool& pool, LearnerOptions learner = {},
    server::GuardOptions guard = {},
    std::shared_ptr<solution_files::SolutionCatalog> solutions =
        std::make_shared<solution_files::SolutionCatalog>());

}  // namespace hangman::guesser_service
