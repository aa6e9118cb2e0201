#include <memory>
#include <string>
#include <utility>

#include "chooser_service/service.h"
#include "engine/status_macros.h"
#include "runtime/folders.h"
#include "runtime/service_main.h"

namespace hangman {
namespace {

absl::StatusOr<std::unique_ptr<grpc::Service>> MakeChooser(const Catalog& catalog,
                                                           Workspace& workspace,
                                                           const ServiceOptions& options) {
  ASSIGN_OR_RETURN(const std::string url, options.store ? *options.store : DefaultStore());
  ASSIGN_OR_RETURN(std::unique_ptr<GameStore> store, OpenGameStore(url));
  return NewChooserService(catalog, workspace, std::move(store));
}

}  // namespace
}  // namespace hangman

int main(int argc, char** argv) {
  return hangman::ServiceMain({.role = "chooser",
                               .default_port = 50051,
                               .summary = "The hangman service that holds the word.",
                               .store_help = "Where games are kept (default: in the state folder)",
                               .make_service = hangman::MakeChooser},
                              {argv + 1, argv + argc});
}
