#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>
#include <string>

#include "engine/search/resources/budget.h"
#include "runtime/server/call_guard.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/store/store.h"
#include "runtime/word_files/catalog.h"

namespace hangman::chooser_service {

// The handlers of hangman.v1.ChooserService. `catalog` and `pool` must outlive them.
std::unique_ptr<grpc::Service> NewChooserService(
    const word_files::Catalog& catalog, search::SearchPool& pool, const store::Store& store,
    server::GuardOptions guard = {},
    std::shared_ptr<solution_files::SolutionCatalog> solutions =
        std::make_shared<solution_files::SolutionCatalog>());

// Whether the record of a stored game or challenge fails its checksum.
bool IsDamaged(const std::string& id, const std::string& record);

}  // namespace hangman::chooser_service
