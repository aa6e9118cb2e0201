#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "runtime/catalog.h"

namespace hangman {

// The handlers of hangman.v1.GuesserService. `catalog` must outlive them.
std::unique_ptr<grpc::Service> NewGuesserService(const Catalog& catalog);

}  // namespace hangman
