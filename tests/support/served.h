#pragma once

#include <memory>
#include <utility>

#include "cli_client/api/client.h"
#include "runtime/server/program/server.h"
#include "tests/support/status.h"

namespace hangman {

// A service in this process, behind a real socket on a free loopback port.
template <typename ServiceClient>
class Served {
 public:
  explicit Served(std::unique_ptr<grpc::Service> service)
      : service_(std::move(service)),
        listening_(Must(server::Listen({.host = "127.0.0.1", .port = 0}, *service_))),
        client_(rpc::OpenChannel(listening_.address), "the service", api::Host::kRemote) {}

  const rpc::Address& address() const { return listening_.address; }
  const ServiceClient& client() const { return client_; }

  template <typename Method, typename Request>
  auto Call(Method method, const Request& request) const {
    return client_.Call(method, request, api::kLongCall);
  }

 private:
  std::unique_ptr<grpc::Service> service_;
  server::ListeningServer listening_;
  ServiceClient client_;
};

}  // namespace hangman
