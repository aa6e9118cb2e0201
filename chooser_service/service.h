#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "engine/search/effort.h"
#include "runtime/catalog.h"
#include "runtime/reception.h"
#include "runtime/store/game_store.h"

namespace hangman {

// The handlers of hangman.v1.ChooserService. `catalog` and `workspace` must outlive them.
std::unique_ptr<grpc::Service> NewChooserService(const Catalog& catalog, Workspace& workspace,
                                                 std::shared_ptr<GameStore> store,
                                                 CallRules rules = {});

}  // namespace hangman
