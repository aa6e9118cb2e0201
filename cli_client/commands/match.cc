#include "cli_client/referee/match.h"

#include <unistd.h>

#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

constexpr absl::Duration kWatchPace = absl::Milliseconds(300);

struct MatchFlags {
  MatchOptions options;
  std::optional<int> misses;
  ServicesOptions services;
  bool watch = false;
  bool json = false;
  bool csv = false;
};

void ShowMove(const std::string& title, const RefereedGame& game, std::ostream& out) {
  const Position& position = game.position();
  const GameResult& result = game.result();
  const bool forfeited = game.over() && result.forfeited();
  const bool answered =
      !position.guessed().empty() && (!forfeited || result.loser == Side::kChooser) &&
      position.alphabet().Spell(position.guessed_in_order().back()) == game.guess();
  if (position.guessed().size() == (answered ? 1 : 0)) {
    out << title << ", game " << game.scheduled().index + 1 << '\n';
  }
  if (answered) {
    const bool missed = position.missed().contains(position.guessed_in_order().back());
    out << absl::StrFormat("  %s %-4s  %s  %s left\n", game.guess(), missed ? "miss" : "hit",
                           position.pattern(), Counted(position.misses_left(), "miss", "misses"));
  }
  if (game.over()) {
    out << "  " << NameOf(result.ending) << ": " << (forfeited ? result.reason : result.word)
        << "\n\n";
  }
  out.flush();
}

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

absl::Status Referee(MatchFlags flags) {
  RETURN_IF_ERROR(CheckUsage(flags));
  MatchOptions& options = flags.options;
  if (options.choosers.empty()) options.choosers = {Endpoint{.name = std::string(kDefaultChooser)}};
  if (options.guessers.empty()) options.guessers = {Endpoint{.name = std::string(kDefaultGuesser)}};
  options.misses = flags.misses.value_or(kDefaultMisses);
  options.rules.move_timeout = flags.services.bots.move_timeout;
  if (flags.watch) {
    const bool apart = flags.json || flags.csv;
    options.watch = [apart](const std::string& title, const RefereedGame& game) {
      ShowMove(title, game, apart ? std::cerr : std::cout);
      if (isatty(apart ? STDERR_FILENO : STDOUT_FILENO) == 1) absl::SleepFor(kWatchPace);
    };
  }
  flags.services.pings = Pings::kNever;
  Services services(flags.services);
  ASSIGN_OR_RETURN(const MatchReport report, RunMatch(options, services));
  if (flags.csv) {
    PrintCsv(report);
  } else {
    (flags.json ? PrintJson : PrintTables)(report);
  }
  return absl::OkStatus();
}

void AddGameFlags(Command& command, MatchFlags& flags) {
  MatchOptions& options = flags.options;
  command.AddList({.name = "--chooser",
                   .value = "C",
                   .help = "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND\n(default random)"},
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
  AddBotFlags(command, flags->services.bots, "none in this process, else 60s");
  command.AddOption({.name = "--concurrency",
                     .value = "N",
                     .help = "Most games under way at once (default 24000)"},
                    flags->options.concurrency, ParseCount);
  command.AddSwitch({.name = "--watch", .help = "Show each move (default 1 game)"}, flags->watch);
  command.AddSwitch({.name = "--csv", .help = "Write a row for each pairing and length"},
                    flags->csv);
  AddJsonFlag(command, flags->json);
  AddServicesFlags(command, flags->services);
  command.SetAction([flags] { return Referee(*flags); });
}

}  // namespace hangman
