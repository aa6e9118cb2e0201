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
  int& limit = flags.store_options.max_open_games;
  command.AddOption({"--max-open-games", "N",
                     absl::StrCat("In the whole store (default ", base::Grouped(limit), ")"),
                     "HANGMAN_MAX_OPEN_GAMES"},
                    limit, base::ParseCount);
  int& finished = flags.store_options.max_finished_games;
  command.AddOption({"--max-finished-games", "N",
                     absl::StrCat("In the whole store (default ", base::Grouped(finished), ")"),
                     "HANGMAN_MAX_FINISHED_GAMES"},
                    finished, base::ParseCount);
}

std::unique_ptr<grpc::Service> MakeChooserService(
    const word_files::Catalog& catalog, std::shared_ptr<solution_files::SolutionCatalog> solutions,
    search::SearchPool& pool, const store::Store& store, const server::ServiceFlags& flags) {
  return NewChooserService(catalog, pool, store.games, flags.calls, std::move(solutions));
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
