#include "cli_client/referee/match.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/time/clock.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/progress.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/system/descriptor.h"

namespace hangman::commands {
namespace {

constexpr absl::Duration kWatchPace = absl::Milliseconds(300);

struct MatchFlags {
  referee::MatchOptions options;
  std::optional<int> misses;
  ClientFlags client;
  std::optional<std::string> html;
  bool by_length = false;
  bool watch = false;
  bool json = false;
  bool csv = false;
};

absl::StatusOr<referee::IllegalRule> ParseIllegalRule(absl::string_view text) {
  const auto* const found = std::ranges::find(referee::kIllegalRuleNames, text);
  if (found != referee::kIllegalRuleNames.end())
    return static_cast<referee::IllegalRule>(found - referee::kIllegalRuleNames.begin());
  return absl::InvalidArgumentError(absl::StrCat(
      base::Quote(text), " is not one of: ", absl::StrJoin(referee::kIllegalRuleNames, ", ")));
}

absl::Status CheckUsage(const MatchFlags& flags) {
  const referee::MatchOptions& options = flags.options;
  if ((options.games ? 1 : 0) + (options.all_words ? 1 : 0) + (options.words_file ? 1 : 0) > 1) {
    return absl::InvalidArgumentError("give only one of --games, --all-words and --words");
  }
  if (flags.json && flags.csv) return absl::InvalidArgumentError("give --json or --csv, not both");
  if (options.resume && !options.journal) {
    return absl::InvalidArgumentError("--resume needs --journal FILE");
  }
  if (options.until_decided && options.gives_words()) {
    return absl::InvalidArgumentError(
        "--until-decided needs words that are drawn at random, so not --all-words or --words");
  }
  if (options.until_decided && options.choosers.size() < 2 && options.guessers.size() < 2) {
    return absl::InvalidArgumentError(
        "--until-decided needs two guessers, or two choosers, to compare");
  }
  if (options.until_decided && options.learn) {
    return absl::InvalidArgumentError(
        "--until-decided needs players that stay the same, so not --learn");
  }
  if (flags.html) RETURN_IF_ERROR(system::CheckReport(*flags.html, reports::MatchPageOpening()));
  return absl::OkStatus();
}

// Shows a progress bar, or with --watch each move.
referee::MatchObserver ObserverFor(const MatchFlags& flags) {
  const auto bar = std::make_shared<terminal::Progress>();
  referee::MatchObserver observer = {
      .warn =
          [bar](absl::string_view warning) {
            bar->Clear();
            terminal::Warn(warning);
          },
      .progress =
          [bar, shown = std::string()](const std::string& title, int64_t games,
                                       int64_t scheduled) mutable {
            if (std::exchange(shown, title) != title) bar->ShowNow(games, scheduled, title);
            bar->Show(games, scheduled, title);
          }};
  if (!flags.watch) return observer;
  observer.progress = [](const auto&...) {};
  observer.watch = [apart = flags.json || flags.csv](const std::string& title,
                                                     const referee::RefereedGame& game) {
    reports::PrintWatchedMove(title, game, apart ? std::cerr : std::cout);
    if (isatty(apart ? STDERR_FILENO : STDOUT_FILENO) == 1) absl::SleepFor(kWatchPace);
  };
  return observer;
}

absl::Status Referee(MatchFlags flags) {
  RETURN_IF_ERROR(CheckUsage(flags));
  referee::MatchOptions& options = flags.options;
  if (options.choosers.empty())
    options.choosers = {api::Endpoint::Usual(strategies::kDefaultChooser)};
  if (options.guessers.empty())
    options.guessers = {api::Endpoint::Usual(strategies::kDefaultGuesser)};
  options.misses = flags.misses.value_or(rules::kDefaultMisses);
  options.limits.move_timeout = flags.client.connect.bots.move_timeout;
  flags.client.connect.pings = rpc::Pings::kNever;
  flags.client.connect.bots.bears_prose = options.illegal != referee::IllegalRule::kForfeit;
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const referee::MatchResult result,
                   referee::RunMatch(options, client.lists, client.connector, ObserverFor(flags)));
  if (flags.csv) {
    reports::PrintMatchCsv(result);
  } else if (flags.json) {
    reports::PrintMatchJson(result);
  } else {
    reports::PrintMatchText(result, flags.by_length);
  }
  return flags.html ? system::WriteReport(*flags.html, reports::MatchPageOpening(),
                                          reports::MatchPage(result))
                    : absl::OkStatus();
}

void AddGameFlags(flags::Command& command, MatchFlags& flags) {
  referee::MatchOptions& options = flags.options;
  command.AddList({"--chooser", "C",
                   "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND,\nperhaps after NAME= (default " +
                       std::string(strategies::kDefaultChooser) + ")"},
                  options.choosers, api::Endpoint::Parse);
  command.AddList(
      {"--guesser", "G", absl::StrCat("The same (default ", strategies::kDefaultGuesser, ")")},
      options.guessers, api::Endpoint::Parse);
  command.AddOption({"--games", "N",
                     "For each pairing (default 1000, or one for each\nlength if neither "
                     "player uses chance)"},
                    options.games, base::ParseCount);
  command.AddSwitch(
      {"--until-decided", "Stop when it is clear who wins more, or after\n--games (default 10000)"},
      options.until_decided);
  command.AddSwitch({"--all-words", "Give an honest chooser each word in turn"}, options.all_words);
  command.AddOption({"--words", "FILE", "The same, with these words"}, options.words_file,
                    flags::ParseText);
  command.AddOption({"--length", "N|A-B", "Word lengths (default all)"}, options.lengths,
                    words::LengthRange::Parse);
  AddMissesFlag(command, flags.misses);
  AddDictionaryFlag(command, options.dictionary);
  command.AddOption({"--guesser-dictionary", "D", "Let the guessers use another list"},
                    options.guesser_dictionary, flags::ParseText);
  AddSeedFlag(command, options.seed);
}

}  // namespace

void AddMatch(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("match", "Referee every chooser against every guesser given.",
                         ChooserHelp() + "\n" + GuesserHelp() + R"(
Examples:
  hangman match --chooser evil --guesser frequency hunter
  hangman match --guesser frequency coverage --all-words --journal run.jsonl
  hangman match --chooser random@127.0.0.1:50051 --length 5-8 --seed 1 --json
  hangman match --guesser 'exec:java Guesser.java' --watch
  hangman match --guesser old=exec:./v1 new=exec:./v2 --until-decided --jobs 4
  hangman match --guesser frequency --dictionary common --regret --html f.html)");
  const auto flags = std::make_shared<MatchFlags>();
  AddGameFlags(command, *flags);
  command.AddOption({"--journal", "FILE", "Write each game to this new file"},
                    flags->options.journal, flags::ParseText);
  command.AddSwitch({"--resume", "Go on with the journal if it exists"}, flags->options.resume);
  command.AddSwitch({"--learn", "Let the learner learn from each game"}, flags->options.learn);
  AddBotFlags(command, flags->client.connect.bots, "none in this process, else 60s");
  command.AddOption(
      {"--illegal", "RULE",
       "What a repeated letter or prose costs: forfeit\n(the default), miss or retry"},
      flags->options.illegal, ParseIllegalRule);
  command.AddOption(
      {"--jobs", "N", "Games at once for a slow bot, each with its own\nprocess (default 1)"},
      flags->options.jobs, ParseJobs);
  command.AddOption({"--concurrency", "N", "Most games under way at once (default 24000)"},
                    flags->options.concurrency, base::ParseCount);
  command.AddSwitch({"--watch", "Show each move (default 1 game)"}, flags->watch);
  command.AddSwitch({"--regret", "Price each guess against the best play"}, flags->options.regret);
  command.AddSwitch({"--by-length", "Show each pairing length by length"}, flags->by_length);
  command.AddOption({"--html", "FILE", "Also write a page with plots"}, flags->html,
                    flags::ParseText);
  command.AddSwitch({"--csv", "Write a row for each pairing and length"}, flags->csv);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Referee(*flags); });
}

}  // namespace hangman::commands
