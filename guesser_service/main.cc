#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "guesser_service/service.h"
#include "runtime/server/program/service_main.h"
#include "runtime/system/folders.h"
#include "runtime/system/secrets.h"

namespace hangman::guesser_service {
namespace {

struct LearnerFlags {
  std::optional<rpc::Address> chooser;
  system::Credentials credentials;
  bool read_only = false;
};

void AddLearnerFlags(flags::Command& command, server::ServiceFlags& flags, LearnerFlags& learner) {
  int& limit = flags.store_options.max_positions;
  command.AddOption({"--max-positions", "N",
                     absl::StrCat("In each learnt table (default ", base::Grouped(limit), ")"),
                     "HANGMAN_MAX_POSITIONS"},
                    limit, base::ParseCount);
  command.StartGroup("Learner");
  command.AddSwitch(
      {"--learner-read-only", "Refuse to train, teach or reset it", "HANGMAN_LEARNER_READ_ONLY"},
      learner.read_only);
  command.AddOption(
      {"--chooser", "HOST:PORT", "The service that it trains against", "HANGMAN_CHOOSER"},
      learner.chooser, rpc::Address::Parse);
  command.AddOption(
      {"--tls-ca", "FILE", "Call that by TLS, trusting these certificates", "HANGMAN_TLS_CA"},
      learner.credentials.authorities, system::ReadPem);
  command.AddOption({"--chooser-token-file", "FILE", "Its token (default: that of --token-file)",
                     "HANGMAN_CHOOSER_TOKEN_FILE"},
                    learner.credentials.token, system::ReadToken);
}

LearnerOptions OptionsFor(LearnerFlags learner, const store::Store& store,
                          const server::ServiceFlags& flags) {
  if (learner.credentials.token.empty()) learner.credentials.token = flags.calls.token;
  return {.open_store = [&store] { return store.learner; },
          .chooser = learner.chooser ? rpc::OpenChannel(*learner.chooser, rpc::Pings::kDuringCalls,
                                                        learner.credentials)
                                     : nullptr,
          .read_only = learner.read_only,
          .max_positions = flags.store_options.max_positions};
}

int GuesserMain(std::vector<std::string> arguments) {
  LearnerFlags learner;
  return server::ServiceMain(
      {.role = "guesser",
       .full_name = "hangman.v1.GuesserService",
       .default_port = 50052,
       .summary = "The hangman service that looks for the word.",
       .default_store = system::kLearnerFile,
       .keeps_games = false,
       .add_own_flags =
           [&](flags::Command& command, server::ServiceFlags& flags) {
             AddLearnerFlags(command, flags, learner);
           },
       .make_service =
           [&](const word_files::Catalog& catalog,
               std::shared_ptr<solution_files::SolutionCatalog> solutions, search::SearchPool& pool,
               const store::Store& store, const server::ServiceFlags& flags) {
             return NewGuesserService(catalog, pool, OptionsFor(learner, store, flags), flags.calls,
                                      std::move(solutions));
           }},
      std::move(arguments));
}

}  // namespace
}  // namespace hangman::guesser_service

int main(int argc, char** argv) {
  return hangman::guesser_service::GuesserMain({argv + 1, argv + argc});
}
