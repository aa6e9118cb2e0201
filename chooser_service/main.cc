#include <utility>

#include "absl/strings/str_cat.h"
#include "chooser_service/service.h"
#include "engine/base/text.h"
#include "runtime/server/program/service_main.h"
#include "runtime/system/folders.h"

namespace hangman::chooser_service {
namespace {

void AddChooserFlags(flags::Command& command, server::ServiceFlags& flags) {
  command.StartGroup("Games");
  const auto add_limit = [&](const char* name, const char* variable, int& limit) {
    command.AddOption(
        {name, "N", absl::StrCat("In the whole store (default ", base::Grouped(limit), ")"),
         variable},
        limit, base::ParseCount);
  };
  store::StoreOptions& store = flags.store_options;
  add_limit("--max-open-games", "HANGMAN_MAX_OPEN_GAMES", store.max_open_games);
  add_limit("--max-finished-games", "HANGMAN_MAX_FINISHED_GAMES", store.max_finished_games);
  add_limit("--max-challenges", "HANGMAN_MAX_CHALLENGES", store.max_challenges);
  command.AddSwitch(
      {"--trust-gateways",
       "Believe callers on other machines, such as\n\"hangman serve\", about whom they call for",
       "HANGMAN_TRUST_GATEWAYS"},
      flags.calls.trusts_gateways);
}

std::unique_ptr<grpc::Service> MakeChooserService(
    const word_files::Catalog& catalog, std::shared_ptr<solution_files::SolutionCatalog> solutions,
    search::SearchPool& pool, const store::Store& store, const server::ServiceFlags& flags) {
  return NewChooserService(catalog, pool, store, flags.calls, std::move(solutions));
}

}  // namespace
}  // namespace hangman::chooser_service

int main(int argc, char** argv) {
  return hangman::server::ServiceMain(
      {.role = "chooser",
       .full_name = "hangman.v1.ChooserService",
       .default_port = 50051,
       .summary = "The hangman service that holds the word.",
       .default_store = hangman::system::kGamesFile,
       .keeps_games = true,
       .is_damaged = hangman::chooser_service::IsDamaged,
       .add_own_flags = hangman::chooser_service::AddChooserFlags,
       .make_service = hangman::chooser_service::MakeChooserService},
      {argv + 1, argv + argc});
}
