#include <memory>
#include <string>

#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/play/play_session.h"

namespace hangman {
namespace {

struct PlayFlags {
  PlayOptions options;
  bool show_count = false;
  bool hide_count = false;
};

absl::Status CheckPlayUsage(const PlayOptions& options) {
  const GivenSettings& given = options.given;
  if (options.game && (given.lengths || given.misses)) {
    return absl::InvalidArgumentError(
        "--game goes on with a game as it was started; leave out --length and --misses");
  }
  if (options.daily && (options.game || options.words || options.seed || given.lengths ||
                        given.strategy.value_or(std::string(kDefaultChooser)) != kDefaultChooser)) {
    return absl::InvalidArgumentError(
        "--daily is the same word for everyone; leave out --game, --words, --seed, --length and "
        "the chooser's strategy");
  }
  if (options.words && given.lengths) {
    return absl::InvalidArgumentError("--words deals every entry; leave out --length");
  }
  return absl::OkStatus();
}

absl::Status Play(PlayFlags flags) {
  PlayOptions& options = flags.options;
  if (!options.chooser.strategy.empty()) options.given.strategy = options.chooser.strategy;
  if (flags.show_count || flags.hide_count) options.given.show_count = !flags.hide_count;
  RETURN_IF_ERROR(CheckPlayUsage(options));
  return Sit(options);
}

}  // namespace

void AddPlay(Command& program) {
  Command& command =
      program.AddCommand("play", "Guess a word. Asks for what no flag gives.", ChooserHelp() + R"(
Examples:
  hangman play
  hangman play --chooser evil --length 7 --misses 10 --show-count
  hangman play --daily --guide
  hangman play --dictionary animals.txt
  hangman play --words week-3.txt
  hangman play --chooser random@127.0.0.1:50051)");
  const auto flags = std::make_shared<PlayFlags>();
  PlayOptions& options = flags->options;
  command.AddOption(
      {.name = "--chooser", .value = "C", .help = "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND"},
      options.chooser, Endpoint::Parse);
  command.AddOption(
      {.name = "--length", .value = "N|A-B", .help = "The word's length (default 5-8)"},
      options.given.lengths, LengthRange::Parse);
  AddMissesFlag(command, options.given.misses);
  command.AddSwitch({.name = "--show-count", .help = "Show how many words are left"},
                    flags->show_count);
  command.AddSwitch({.name = "--no-show-count", .help = "Do not"}, flags->hide_count);
  command.AddSwitch({.name = "--guide", .help = "Shade the letters by how likely they are"},
                    options.guide);
  command.AddOption(
      {.name = "--guesser", .value = "G", .help = "Who gives /hint (default perfect)"},
      options.guesser, Endpoint::Parse);
  command.AddOption({.name = "--game", .value = "ID", .help = "Play a game that was saved or set"},
                    options.game, ParseText);
  command.AddSwitch({.name = "--daily", .help = "Today's word, the same for everyone"},
                    options.daily);
  command.AddOption(
      {.name = "--words", .value = "FILE", .help = "A spelling list: play each entry once"},
      options.words, ParseText);
  AddDictionaryFlag(command, options.dictionary);
  AddSeedFlag(command, options.seed);
  AddPlainFlag(command, options.plain);
  AddJsonFlag(command, options.json);
  AddServicesFlags(command, options.services);
  command.SetAction([flags] { return Play(*flags); });
}

void PlayAtOnce(Command& program) {
  const auto options = std::make_shared<PlayOptions>(PlayOptions{.asks = false});
  AddPlainFlag(program, options->plain);
  AddCredentialFlags(program, options->services.credentials);
  program.SetAction([options] { return Sit(*options); });
}

}  // namespace hangman
