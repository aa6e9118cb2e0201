#include "cli_client/referee/match.h"

#include <unistd.h>

#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/progress.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

constexpr absl::Duration kWatchPace = absl::Milliseconds(300);

struct MatchFlags {
  MatchOptions options;
  std::optional<int> misses;
  ClientFlags client;
  bool watch = false;
  bool json = false;
  bool csv = false;
};

absl::Status CheckUsage(const MatchFlags& flags) {
  const MatchOptions& options = flags.options;
  if ((options.games ? 1 : 0) + (options.all_words ? 1 : 0) + (options.words_file ? 1 : 0) > 1) {
    return absl::InvalidArgumentError("give only one of --games, --all-words and --words");
  }
  if (flags.json && flags.csv) return absl::InvalidArgumentError("give --json or --csv, not both");
  if (options.resume && !options.journal) {
    return absl::InvalidArgumentError("--resume needs --journal FILE");
  }
  return absl::OkStatus();
}

// Shows a progress bar, or with --watch each move.
MatchObserver ObserverFor(const MatchFlags& flags) {
  const auto bar = std::make_shared<Progress>();
  MatchObserver observer = {
      .warn =
          [bar](absl::string_view warning) {
            bar->Clear();
            Warn(warning);
          },
      .progress =
          [bar, shown = std::string(), hidden = flags.watch](
              const std::string& title, int64_t games, int64_t scheduled) mutable {
            if (hidden) return;
            if (std::exchange(shown, title) != title) bar->ShowNow(games, scheduled, title);
            bar->Show(games, scheduled, title);
          }};
  if (!flags.watch) return observer;
  observer.watch = [apart = flags.json || flags.csv](const std::string& title,
                                                     const RefereedGame& game) {
    PrintWatchedMove(title, game, apart ? std::cerr : std::cout);
    if (isatty(apart ? STDERR_FILENO : STDOUT_FILENO) == 1) absl::SleepFor(kWatchPace);
  };
  return observer;
}

absl::Status Referee(MatchFlags flags) {
  RETURN_IF_ERROR(CheckUsage(flags));
  MatchOptions& options = flags.options;
  if (options.choosers.empty()) options.choosers = {Endpoint{.name = std::string(kDefaultChooser)}};
  if (options.guessers.empty()) options.guessers = {Endpoint{.name = std::string(kDefaultGuesser)}};
  options.misses = flags.misses.value_or(kDefaultMisses);
  options.limits.move_timeout = flags.client.connect.bots.move_timeout;
  flags.client.connect.pings = Pings::kNever;
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const MatchResult result,
                   RunMatch(options, client.lists, client.connector, ObserverFor(flags)));
  if (flags.csv) {
    PrintMatchCsv(result);
  } else {
    (flags.json ? PrintMatchJson : PrintMatchTables)(result);
  }
  return absl::OkStatus();
}

void AddGameFlags(Command& command, MatchFlags& flags) {
  MatchOptions& options = flags.options;
  command.AddList({.name = "--chooser",
                   .value = "C",
                   .help = "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND\n(default " +
                           std::string(kDefaultChooser) + ")"},
                  options.choosers, Endpoint::Parse);
  command.AddList({.name = "--guesser",
                   .value = "G",
                   .help = absl::StrCat("The same (default ", kDefaultGuesser, ")")},
                  options.guessers, Endpoint::Parse);
  command.AddOption({.name = "--games",
                     .value = "N",
                     .help = "For each pairing (default 1000, or one for each\nlength if neither "
                             "player uses chance)"},
                    options.games, ParseCount);
  command.AddSwitch({.name = "--all-words", .help = "Give an honest chooser each word in turn"},
                    options.all_words);
  command.AddOption({.name = "--words", .value = "FILE", .help = "The same, with these words"},
                    options.words_file, ParseText);
  command.AddOption({.name = "--length", .value = "N|A-B", .help = "Word lengths (default all)"},
                    options.lengths, LengthRange::Parse);
  AddMissesFlag(command, flags.misses);
  AddDictionaryFlag(command, options.dictionary);
  command.AddOption(
      {.name = "--guesser-dictionary", .value = "D", .help = "Let the guessers use another list"},
      options.guesser_dictionary, ParseText);
  AddSeedFlag(command, options.seed);
}

}  // namespace

void AddMatch(Command& program) {
  Command& command =
      program.AddCommand("match", "Referee every chooser against every guesser given.",
                         ChooserHelp() + "\n" + GuesserHelp() + R"(
Examples:
  hangman match --chooser evil --guesser frequency hunter
  hangman match --guesser frequency coverage --all-words --journal run.jsonl
  hangman match --chooser random@127.0.0.1:50051 --length 5-8 --seed 1 --json
  hangman match --guesser 'exec:java Guesser.java' --watch)");
  const auto flags = std::make_shared<MatchFlags>();
  AddGameFlags(command, *flags);
  command.AddOption(
      {.name = "--journal", .value = "FILE", .help = "Write each game to this new file"},
      flags->options.journal, ParseText);
  command.AddSwitch({.name = "--resume", .help = "Go on with the journal if it exists"},
                    flags->options.resume);
  command.AddSwitch({.name = "--learn", .help = "Let the learner learn from each game"},
                    flags->options.learn);
  AddBotFlags(command, flags->client.connect.bots, "none in this process, else 60s");
  command.AddOption({.name = "--concurrency",
                     .value = "N",
                     .help = "Most games under way at once (default 24000)"},
                    flags->options.concurrency, ParseCount);
  command.AddSwitch({.name = "--watch", .help = "Show each move (default 1 game)"}, flags->watch);
  command.AddSwitch({.name = "--csv", .help = "Write a row for each pairing and length"},
                    flags->csv);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Referee(*flags); });
}

}  // namespace hangman
