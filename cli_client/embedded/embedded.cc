#include "cli_client/embedded/embedded.h"

#include <grpcpp/server_builder.h>

#include <utility>

#include "absl/strings/str_format.h"
#include "chooser_service/service.h"
#include "engine/base/status_macros.h"
#include "engine/strategies/registry.h"
#include "guesser_service/service.h"
#include "runtime/store/store.h"
#include "runtime/system/folders.h"

namespace hangman {
namespace {

absl::StatusOr<std::shared_ptr<LearnerStore>> OpenOwnLearner() {
  ASSIGN_OR_RETURN(const std::string url, StoreInStateFolder(kLearnerFile));
  ASSIGN_OR_RETURN(const Store store, OpenStore(url));
  return store.learner;
}

template <typename Strategy>
std::string ListStrategies(std::string help, std::span<const Strategy> strategies) {
  for (const Strategy& strategy : strategies) {
    absl::StrAppendFormat(&help, "  %-10s %s\n", strategy.name, strategy.summary);
    for (const Parameter& parameter : strategy.parameters) {
      absl::StrAppendFormat(&help, "%13s%s:%s=%s sets the %s (%s)\n", "", strategy.name,
                            parameter.name, parameter.ValueText(), parameter.summary,
                            parameter.ValidValues());
    }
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

std::string ChooserHelp() { return ListStrategies("Choosers:\n", Choosers()); }

std::string GuesserHelp() { return ListStrategies("Guessers:\n", Guessers()); }

}  // namespace hangman
