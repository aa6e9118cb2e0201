#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "guesser_service/service.h"
#include "runtime/server/program/service_main.h"
#include "runtime/system/folders.h"
#include "runtime/system/secrets.h"

namespace hangman {
namespace {

struct LearnerFlags {
  std::optional<Address> chooser;
  Credentials credentials;
  bool read_only = false;
};

void AddLearnerFlags(Command& command, ServiceFlags& flags, LearnerFlags& learner) {
  int& limit = flags.store_options.max_positions;
  command.AddOption({.name = "--max-positions",
                     .value = "N",
                     .help = absl::StrCat("In each learnt table (default ", Grouped(limit), ")"),
                     .variable = "HANGMAN_MAX_POSITIONS"},
                    limit, ParseCount);
  command.StartGroup("Learner");
  command.AddSwitch({.name = "--learner-read-only",
                     .help = "Refuse to train, teach or reset it",
                     .variable = "HANGMAN_LEARNER_READ_ONLY"},
                    learner.read_only);
  command.AddOption({.name = "--chooser",
                     .value = "HOST:PORT",
                     .help = "The service that it trains against",
                     .variable = "HANGMAN_CHOOSER"},
                    learner.chooser, Address::Parse);
  command.AddOption({.name = "--tls-ca",
                     .value = "FILE",
                     .help = "Call that by TLS, trusting these certificates",
                     .variable = "HANGMAN_TLS_CA"},
                    learner.credentials.authorities, ReadPem);
  command.AddOption({.name = "--chooser-token-file",
                     .value = "FILE",
                     .help = "Its token (default: that of --token-file)",
                     .variable = "HANGMAN_CHOOSER_TOKEN_FILE"},
                    learner.credentials.token, ReadToken);
}

LearnerOptions OptionsFor(LearnerFlags learner, const Store& store, const ServiceFlags& flags) {
  if (learner.credentials.token.empty()) learner.credentials.token = flags.calls.token;
  return {.open_store = [&store] { return store.learner; },
          .chooser = learner.chooser
                         ? OpenChannel(*learner.chooser, Pings::kDuringCalls, learner.credentials)
                         : nullptr,
          .read_only = learner.read_only,
          .max_positions = flags.store_options.max_positions};
}

int GuesserMain(std::vector<std::string> arguments) {
  LearnerFlags learner;
  return ServiceMain(
      {.role = "guesser",
       .full_name = "hangman.v1.GuesserService",
       .default_port = 50052,
       .summary = "The hangman service that looks for the word.",
       .default_store = kLearnerFile,
       .keeps_games = false,
       .add_own_flags = [&](Command& command,
                            ServiceFlags& flags) { AddLearnerFlags(command, flags, learner); },
       .make_service =
           [&](const Catalog& catalog, SearchPool& pool, const Store& store,
               const ServiceFlags& flags) {
             return NewGuesserService(catalog, pool, OptionsFor(learner, store, flags),
                                      flags.calls);
           }},
      std::move(arguments));
}

}  // namespace
}  // namespace hangman

int main(int argc, char** argv) { return hangman::GuesserMain({argv + 1, argv + argc}); }
