#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "runtime/catalog.h"
#include "runtime/store/game_store.h"

namespace hangman {

// The handlers of hangman.v1.ChooserService. `catalog` must outlive them.
std::unique_ptr<grpc::Service> NewChooserService(const Catalog& catalog,
                                                 std::unique_ptr<GameStore> store);

}  // namespace hangman
