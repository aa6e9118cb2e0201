#include "cli_client/embedded/embedded.h"

#include <grpcpp/server_builder.h>

#include <utility>

#include "absl/strings/str_format.h"
#include "chooser_service/service.h"
#include "engine/choosers/chooser.h"
#include "engine/guessers/guesser.h"
#include "engine/status_macros.h"
#include "guesser_service/service.h"
#include "runtime/folders.h"
#include "runtime/store/store.h"

namespace hangman {
namespace {

absl::StatusOr<std::shared_ptr<LearnerStore>> OpenOwnLearner() {
  ASSIGN_OR_RETURN(const std::string url, StoreInStateFolder(kLearnerFile));
  ASSIGN_OR_RETURN(const Store store, OpenStore(url));
  return store.learner;
}

template <typename Strategy>
std::string ListStrategies(std::string help, std::span<const Strategy* const> strategies) {
  for (const Strategy* strategy : strategies) {
    absl::StrAppendFormat(&help, "  %-10s %s\n", strategy->name, strategy->summary);
  }
  return help;
}

}  // namespace

absl::StatusOr<std::unique_ptr<EmbeddedService>> EmbeddedService::StartChooser(
    const Catalog& catalog, SearchPool& pool, const std::string& store) {
  ASSIGN_OR_RETURN(const Store opened, OpenStore(store));
  return std::make_unique<EmbeddedService>(NewChooserService(catalog, pool, opened.games));
}

std::unique_ptr<EmbeddedService> EmbeddedService::StartGuesser(
    const Catalog& catalog, SearchPool& pool, std::shared_ptr<grpc::Channel> chooser) {
  return std::make_unique<EmbeddedService>(NewGuesserService(
      catalog, pool, {.open_store = OpenOwnLearner, .chooser = std::move(chooser)}));
}

EmbeddedService::EmbeddedService(std::unique_ptr<grpc::Service> service)
    : service_(std::move(service)),
      server_(grpc::ServerBuilder().RegisterService(service_.get()).BuildAndStart()) {}

std::string ChooserHelp() {
  std::string help = ListStrategies("Choosers:\n", Choosers());
  for (const Chooser* chooser : Choosers()) {
    if (chooser->max_depth == 0) continue;
    absl::StrAppendFormat(&help,
                          "  Write %s:N to look N guesses ahead, from 1 to %d (default %d).\n",
                          chooser->name, chooser->max_depth, chooser->depth);
  }
  return help;
}
std::string GuesserHelp() { return ListStrategies("Guessers:\n", Guessers()); }

}  // namespace hangman
