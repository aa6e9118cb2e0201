// The same server as hangman-chooser's, with a Guess that does nothing: the yardstick for its load.

#include <iostream>

#include "hangman/v1/chooser.grpc.pb.h"
#include "runtime/server/program/process.h"
#include "runtime/server/program/server.h"

namespace {

class EmptyChooser final : public hangman::v1::ChooserService::Service {
 public:
  grpc::Status Guess(grpc::ServerContext* /*context*/, const hangman::v1::GuessRequest* /*request*/,
                     hangman::v1::GuessResponse* /*response*/) override {
    return grpc::Status::OK;
  }
};

}  // namespace

int main() {
  hangman::server::SetUpServer();
  EmptyChooser service;
  const auto listening = hangman::server::Listen({.host = "127.0.0.1", .port = 0}, service);
  if (!listening.ok()) return 1;
  std::cerr << "listening on " + listening->address.ToString() + "\n";
  listening->server->Wait();
}
