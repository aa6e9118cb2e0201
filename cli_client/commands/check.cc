#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/check/check_bot.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/referee/referees_list.h"
#include "cli_client/reports/check_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/progress.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/machine.h"

namespace hangman::commands {
namespace {

constexpr absl::Duration kCheckMoveTimeout = absl::Seconds(10);

struct CheckFlags {
  std::vector<api::Endpoint> bots;
  check::CheckOptions options = {.jobs = system::UsableCores()};
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  std::optional<std::string> gradescope;
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<int> ParseGamesCompared(absl::string_view text) {
  return ParseCountUpTo(text, 10'000);
}

// The arguments that give another command the same list.
std::vector<std::string> ListFlags(const CheckFlags& flags) {
  const word_files::ReadingOptions& reading = flags.client.reading;
  std::vector<std::string> words = {"--dictionary", flags.dictionary};
  for (const auto& [flag, value] : {std::pair("--encoding", reading.encoding),
                                    {"--layout", reading.layout},
                                    {"--locale", reading.locale}}) {
    if (!value.empty()) words.insert(words.end(), {flag, value});
  }
  if (reading.fold_accents) words.emplace_back("--fold-accents");
  return words;
}

absl::Status CheckBots(CheckFlags flags) {
  if (flags.bots.empty()) {
    return absl::InvalidArgumentError("name a bot, as in: hangman check 'exec:java Chooser.java'");
  }
  if (flags.options.games && !flags.options.like)
    return absl::InvalidArgumentError("--games needs --like");
  if (flags.gradescope)
    RETURN_IF_ERROR(system::CheckReport(*flags.gradescope, reports::kGradescopeOpening));
  embedded::ConnectOptions& connect = flags.client.connect;
  connect.pings = rpc::Pings::kNever;
  connect.bots.move_timeout = connect.bots.move_timeout.value_or(kCheckMoveTimeout);
  connect.pool = std::make_shared<search::SearchPool>(connect.limits);
  flags.options.connect = connect;
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(
      const word_files::NamedDictionary* list,
      referee::FindRefereesList(flags.dictionary, flags.bots, client.lists, client.connector));
  const std::vector<std::string> list_flags = ListFlags(flags);
  terminal::Progress progress;
  int64_t done = 0;
  progress.ShowNow(done, std::ssize(flags.bots), "checking");
  const auto on_checked = [&](const check::CheckedBot& bot) {
    progress.Clear();
    if (!flags.json) terminal::SayEach(reports::VerdictOnBot(bot, list_flags));
    std::cout.flush();
    progress.ShowNow(++done, std::ssize(flags.bots), "checking");
  };
  ASSIGN_OR_RETURN(const std::vector<check::CheckedBot> bots,
                   check::CheckBots(flags.options, flags.bots, client.lists, *list, on_checked));
  progress.Clear();
  if (flags.json) {
    reports::PrintChecksAsJson(bots, list_flags);
  } else {
    terminal::Say();
    reports::PrintChecksAsTable(bots);
  }
  if (flags.gradescope) {
    RETURN_IF_ERROR(system::WriteReport(*flags.gradescope, reports::kGradescopeOpening,
                                        reports::GradescopeResults(bots, list_flags)));
  }
  const auto failed = std::ssize(bots) - std::ranges::count_if(bots, &check::CheckedBot::passed);
  if (failed == 0) return absl::OkStatus();
  return absl::AbortedError(
      absl::StrCat(failed, " of ", base::Counted(std::ssize(bots), "bot"), " did not pass"));
}

}  // namespace

void AddCheck(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("check", "Whether bots keep the rules, or play like another.",
                         R"(The exit status is 1 unless every bot passes every check.

Examples:
  hangman check 'exec:java Chooser.java' --like evil
  hangman check ann=exec:ann/run bob=exec:bob/run --like exec:solution/run
  hangman check mine@127.0.0.1:6000 --dictionary common
  hangman check exec:ann/guesser exec:bob/guesser --like frequency --json)");
  const auto flags = std::make_shared<CheckFlags>();
  command.AddList({"BOT", "B", "STRATEGY@HOST:PORT or exec:COMMAND,\nperhaps after NAME="},
                  flags->bots, api::Endpoint::Parse);
  command.AddOption(
      {"--like", "PLAYER",
       "Compare with this player, such as evil,\nevil:fewest, evil:rightmost or exec:COMMAND"},
      flags->options.like, api::Endpoint::Parse);
  command.AddOption(
      {"--games", "N",
       "How many to compare (default 200, or as many\nof those as a bot plays in a minute)"},
      flags->options.games, ParseGamesCompared);
  command.AddOption({"--jobs", "N", "Bots checked at once (default one for each core)"},
                    flags->options.jobs, ParseJobs);
  command.AddOption({"--gradescope", "FILE", "Also write Gradescope's results.json"},
                    flags->gradescope, flags::ParseText);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->options.seed);
  AddBotFlags(command, flags->client.connect.bots, "10s");
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return CheckBots(*flags); });
}

}  // namespace hangman::commands
