#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/check/check_bot.h"
#include "cli_client/check/likeness.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/referee/referees_list.h"
#include "cli_client/reports/check_report.h"
#include "cli_client/terminal/progress.h"
#include "engine/base/text.h"

namespace hangman::commands {
namespace {

constexpr absl::Duration kCheckMoveTimeout = absl::Seconds(10);

struct CheckFlags {
  std::vector<api::Endpoint> bots;
  check::CheckOptions options;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  ClientFlags client;
  bool json = false;
};

absl::Status CheckBots(CheckFlags flags) {
  if (flags.bots.empty()) {
    return absl::InvalidArgumentError("name a bot, as in: hangman check 'exec:java Chooser.java'");
  }
  embedded::ConnectOptions& connect = flags.client.connect;
  connect.pings = rpc::Pings::kNever;
  connect.bots.move_timeout = flags.options.move_timeout =
      connect.bots.move_timeout.value_or(kCheckMoveTimeout);
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(
      const word_files::NamedDictionary* list,
      referee::FindRefereesList(flags.dictionary, flags.bots, client.lists, client.connector));
  std::vector<check::CheckedBot> bots;
  for (const api::Endpoint& player : flags.bots) {
    terminal::Progress progress;
    progress.ShowNow(std::ssize(bots), std::ssize(flags.bots), player.name);
    ASSIGN_OR_RETURN(bots.emplace_back(),
                     check::CheckBot(flags.options, player, client.connector, *list));
    client.connector.StopBots();
  }
  (flags.json ? reports::PrintChecksAsJson : reports::PrintChecksAsTable)(bots);
  const auto failed = std::ssize(bots) - std::ranges::count_if(bots, &check::CheckedBot::passed);
  if (failed == 0) return absl::OkStatus();
  return absl::AbortedError(
      absl::StrCat(failed, " of ", base::Counted(std::ssize(bots), "bot"), " did not pass"));
}

}  // namespace

void AddCheck(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("check", "Whether bots keep the rules, or match the textbook.",
                         R"(The exit status is 1 unless every bot passes every check.

Examples:
  hangman check 'exec:java Chooser.java' --like evil
  hangman check mine@127.0.0.1:6000 --dictionary common
  hangman check exec:ann/guesser exec:bob/guesser --like frequency --json)");
  const auto flags = std::make_shared<CheckFlags>();
  command.AddList({"BOT", "B", "STRATEGY@HOST:PORT or exec:COMMAND"}, flags->bots,
                  api::Endpoint::Parse);
  command.AddOption(
      {"--like", "STRATEGY", "Compare with one of: " + check::ReferenceStrategy::Names()},
      flags->options.like, check::ReferenceStrategy::Parse);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->options.seed);
  AddBotFlags(command, flags->client.connect.bots, "10s");
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return CheckBots(*flags); });
}

}  // namespace hangman::commands
