// What the `main` of both services does.
#pragma once

#include <grpcpp/impl/service_type.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/search/effort.h"
#include "runtime/catalog.h"

namespace hangman {

struct ServiceOptions {
  std::optional<std::string> store;
};

struct ServiceProgram {
  std::string role;  // "chooser" or "guesser".
  int default_port;
  std::string summary;
  std::string store_help;
  // The catalog and the workspace outlive the service.
  std::function<absl::StatusOr<std::unique_ptr<grpc::Service>>(const Catalog&, Workspace&,
                                                               const ServiceOptions&)>
      make_service;
};

// Reads the flags and the word lists, serves until SIGINT or SIGTERM, and returns the exit status.
int ServiceMain(const ServiceProgram& program, std::vector<std::string> arguments);

}  // namespace hangman
