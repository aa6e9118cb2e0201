#pragma once

#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <memory>

namespace hangman::rpc {

// Serves a service inside this process. It opens no port, but is called like any other.
class InProcessServer {
 public:
  explicit InProcessServer(std::unique_ptr<grpc::Service> service)
      : service_(std::move(service)),
        server_(grpc::ServerBuilder().RegisterService(service_.get()).BuildAndStart()) {}

  std::shared_ptr<grpc::Channel> channel() const { return server_->InProcessChannel({}); }

 private:
  std::unique_ptr<grpc::Service> service_;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace hangman::rpc
