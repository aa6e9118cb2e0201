#pragma once

#include <grpcpp/impl/service_type.h>
#include <grpcpp/server.h>

#include <memory>

#include "absl/status/statusor.h"
#include "runtime/channel.h"

namespace hangman {

struct ListeningServer {
  std::unique_ptr<grpc::Server> server;
  Address address;  // With the port that was picked, if port 0 was asked for.
};

// Serves `service`, which must outlive the server, along with health and reflection.
absl::StatusOr<ListeningServer> Listen(const Address& address, grpc::Service& service);

// Asks the server that listens on `address` whether it is serving.
absl::Status CheckHealth(Address address);

}  // namespace hangman
