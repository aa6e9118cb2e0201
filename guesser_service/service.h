#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "engine/search/effort.h"
#include "guesser_service/learning.h"
#include "runtime/catalog.h"
#include "runtime/reception.h"

namespace hangman {

// The handlers of hangman.v1.GuesserService. `catalog` and `workspace` must outlive them.
std::unique_ptr<grpc::Service> NewGuesserService(const Catalog& catalog, Workspace& workspace,
                                                 LearnerOptions learner = {}, CallRules rules = {});

}  // namespace hangman
