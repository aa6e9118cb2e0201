#pragma once

#include <grpcpp/impl/service_type.h>
#include <grpcpp/server.h>

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/rpc/channel.h"

namespace hangman::server {

struct ServerSecurity {
  system::KeyPair tls;  // With it, the server speaks nothing but TLS.
  // For reflection. The service's own handlers check theirs.
  std::string token;
};

struct ListeningServer {
  std::unique_ptr<grpc::Server> server;
  rpc::Address address;  // With the port that was picked, if port 0 was asked for.
};

// Serves `service`, which must outlive the server, along with health and reflection.
absl::StatusOr<ListeningServer> Listen(const rpc::Address& address, grpc::Service& service,
                                       const ServerSecurity& security = {});

// Asks the server that listens on `address` whether it is serving. `certificate` is the server's,
// if it has one.
absl::Status CheckHealth(rpc::Address address, const std::string& certificate);

}  // namespace hangman::server
