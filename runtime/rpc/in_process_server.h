#pragma once

#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <memory>

namespace hangman::rpc {

// Calls that wait for the store end together. With gRPC's default of two, nearly each would end a
// thread and start another. Several hundred are little faster, and each holds on to memory.
inline constexpr int kMaxIdleThreads = 128;

// Serves a service inside this process. It opens no port, but is called like any other.
class InProcessServer {
 public:
  explicit InProcessServer(std::unique_ptr<grpc::Service> service)
      : service_(std::move(service)),
        server_(grpc::ServerBuilder()
                    .SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, kMaxIdleThreads)
                    .RegisterService(service_.get())
                    .BuildAndStart()) {}

  std::shared_ptr<grpc::Channel> channel() const { return server_->InProcessChannel({}); }

 private:
  std::unique_ptr<grpc::Service> service_;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace hangman::rpc
