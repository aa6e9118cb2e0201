// What the `main` of both services does.
#pragma once

#include <grpcpp/impl/service_type.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/search/resources/budget.h"
#include "runtime/server/program/backup.h"
#include "runtime/server/program/service_flags.h"
#include "runtime/solution_files/solution_catalog.h"
#include "runtime/word_files/catalog.h"

namespace hangman::server {

struct ServiceProgram {
  std::string role;       // "chooser" or "guesser".
  std::string full_name;  // Of its gRPC service.
  int default_port;
  std::string summary;
  std::string default_store;  // A file in the state folder.
  bool keeps_games;
  IsDamaged is_damaged;  // Null if it keeps no games.
  std::function<void(flags::Command&, ServiceFlags&)> add_own_flags;
  // The arguments outlive the service.
  std::function<std::unique_ptr<grpc::Service>(
      const word_files::Catalog&, std::shared_ptr<solution_files::SolutionCatalog>,
      search::SearchPool&, const store::Store&, const ServiceFlags&)>
      make_service;
};

// Reads the flags and the word lists, serves until SIGINT or SIGTERM, and returns the exit status.
int ServiceMain(const ServiceProgram& program, std::vector<std::string> arguments);

}  // namespace hangman::server
