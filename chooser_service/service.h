#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "engine/search/resources/budget.h"
#include "runtime/server/call_guard.h"
#include "runtime/store/game_store.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// The handlers of hangman.v1.ChooserService. `catalog` and `pool` must outlive them.
std::unique_ptr<grpc::Service> NewChooserService(const Catalog& catalog, SearchPool& pool,
                                                 std::shared_ptr<GameStore> store,
                                                 GuardOptions guard = {});

}  // namespace hangman
