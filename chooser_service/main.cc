#include "absl/strings/str_cat.h"
#include "chooser_service/service.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/server/program/service_main.h"
#include "runtime/system/folders.h"

namespace hangman {
namespace {

void AddChooserFlags(Command& command, ServiceFlags& flags) {
  int& limit = flags.store_options.max_open_games;
  command.AddOption({.name = "--max-open-games",
                     .value = "N",
                     .help = absl::StrCat("In the whole store (default ", Grouped(limit), ")"),
                     .variable = "HANGMAN_MAX_OPEN_GAMES"},
                    limit, ParseCount);
}

std::unique_ptr<grpc::Service> MakeChooserService(const Catalog& catalog, SearchPool& pool,
                                                  const Store& store, const ServiceFlags& flags) {
  return NewChooserService(catalog, pool, store.games, flags.calls);
}

}  // namespace
}  // namespace hangman

int main(int argc, char** argv) {
  return hangman::ServiceMain({.role = "chooser",
                               .full_name = "hangman.v1.ChooserService",
                               .default_port = 50051,
                               .summary = "The hangman service that holds the word.",
                               .default_store = hangman::kGamesFile,
                               .keeps_games = true,
                               .add_own_flags = hangman::AddChooserFlags,
                               .make_service = hangman::MakeChooserService},
                              {argv + 1, argv + argc});
}
