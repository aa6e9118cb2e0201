#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/server.h>

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/search/resources/budget.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

// A service inside the client's own process. It opens no port, but is called like any other.
class EmbeddedService {
 public:
  // `catalog` and `pool` must outlive the service.
  static absl::StatusOr<std::unique_ptr<EmbeddedService>> StartChooser(const Catalog& catalog,
                                                                       SearchPool& pool,
                                                                       const std::string& store);
  // Its learner is kept in the state folder. `chooser`, to train against, may be null.
  static std::unique_ptr<EmbeddedService> StartGuesser(const Catalog& catalog, SearchPool& pool,
                                                       std::shared_ptr<grpc::Channel> chooser);

  explicit EmbeddedService(std::unique_ptr<grpc::Service> service);

  std::shared_ptr<grpc::Channel> channel() const { return server_->InProcessChannel({}); }

 private:
  std::unique_ptr<grpc::Service> service_;
  std::unique_ptr<grpc::Server> server_;
};

// A line for each strategy of the embedded services, for help texts.
std::string ChooserHelp();
std::string GuesserHelp();

}  // namespace hangman
