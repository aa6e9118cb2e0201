#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/lengths.h"
#include "cli_client/play/dialogue.h"
#include "cli_client/play/json_play.h"
#include "cli_client/play/last_game.h"
#include "cli_client/play/review.h"
#include "cli_client/play/settings.h"
#include "cli_client/services.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"
#include "runtime/entropy.h"
#include "runtime/search_flags.h"

namespace hangman {
namespace {

struct PlayFlags {
  Player chooser;
  std::optional<LengthRange> lengths;
  std::optional<int> misses;
  bool show_count = false;
  bool hide_count = false;
  std::optional<std::string> game;
  std::string dictionary = "common";
  std::optional<uint64_t> seed;
  SearchLimits limits;
  bool json = false;
  bool asks = true;
};

GivenSettings GivenBy(const PlayFlags& flags) {
  GivenSettings given = {.lengths = flags.lengths, .misses = flags.misses};
  if (!flags.chooser.strategy.empty()) given.strategy = flags.chooser.strategy;
  if (flags.show_count || flags.hide_count) given.show_count = !flags.hide_count;
  return given;
}

// One person's games in a row, against one service.
class Sitting {
 public:
  Sitting(const PlayFlags& flags, Services& services, ChooserClient chooser)
      : flags_(flags), services_(services), chooser_(std::move(chooser)) {}

  absl::Status StartWithNewGame(const v1::DictionaryRef& dictionary) {
    const GivenSettings given = GivenBy(flags_);
    ASSIGN_OR_RETURN(offer_, Describe(chooser_, dictionary));
    ASSIGN_OR_RETURN(settings_, WithDefaults(given, offer_));
    if (flags_.asks && !flags_.json && !AskSettings(given, offer_, settings_)) {
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(OpenGame game, NewGame());
    return PlayFrom(std::move(game));
  }

  absl::Status StartWithSavedGame(const std::string& id) {
    ASSIGN_OR_RETURN(OpenGame game, OpenGame::Resume(chooser_, id));
    const v1::Game& state = game.state();
    const int length = static_cast<int>(Decode(state.position().pattern()).size());
    ASSIGN_OR_RETURN(offer_, Describe(chooser_, state.dictionary()));
    settings_ = {.strategy = state.strategy(),
                 .lengths = {.shortest = length, .longest = length},
                 .misses = state.misses_allowed(),
                 .show_count = GivenBy(flags_).show_count.value_or(false)};
    return PlayFrom(std::move(game));
  }

 private:
  absl::StatusOr<OpenGame> NewGame() {
    ASSIGN_OR_RETURN(const Lengths lengths, Lengths::Of(offer_.dictionaries(0), settings_.lengths));
    Random random(flags_.seed ? Random::At(*flags_.seed, games_started_++) : SecretSeed());
    v1::StartGameRequest request;
    request.set_strategy(settings_.strategy);
    *request.mutable_dictionary() = RefTo(offer_.dictionaries(0));
    request.set_length(lengths.Draw(random));
    request.set_misses(settings_.misses);
    if (flags_.seed) request.set_seed(random.Next());
    return OpenGame::Start(chooser_, request);
  }

  absl::Status PlayFrom(OpenGame game) {
    while (true) {
      absl::Status status = (flags_.json ? PlayJson : PlayDialogue)(game, settings_.show_count);
      const bool saved = !flags_.chooser.command;  // A program keeps no games.
      if (game.over() && saved) NoteForReview(game.state());
      if (flags_.json) return status;
      if (!game.over()) {
        if (saved) SayHowToResume(game.state());
        return status;
      }
      const NextGame next = OfferReviewAndNextGame(game.state());
      if (next == NextGame::kNone) return absl::OkStatus();
      Say();
      if (next == NextGame::kNewSettings && !AskSettings({}, offer_, settings_)) {
        return absl::OkStatus();
      }
      ASSIGN_OR_RETURN(game, NewGame());
    }
  }

  NextGame OfferReviewAndNextGame(const v1::Game& game) {
    NextGame next = AskForNextGame();
    for (; next == NextGame::kReviewFirst; next = AskForNextGame()) {
      Say();
      const absl::Status shown = ShowReview(game, services_, Player(), &chooser_, /*json=*/false);
      if (!shown.ok()) Warn(shown.message());
      Say();
    }
    return next;
  }

  void NoteForReview(const v1::Game& game) const {
    LastGame last = {.id = game.id()};
    if (flags_.chooser.address) last.address = flags_.chooser.address->ToString();
    std::error_code ignored;
    if (NamesFile(flags_.dictionary))
      last.dictionary_file = std::filesystem::absolute(flags_.dictionary, ignored);
    if (const absl::Status saved = SaveLastGame(last); !saved.ok()) Warn(saved.message());
  }

  void SayHowToResume(const v1::Game& game) const {
    std::string command = "hangman play --game " + game.id();
    if (flags_.chooser.address) command += " --chooser @" + flags_.chooser.address->ToString();
    if (NamesFile(flags_.dictionary)) command += " --dictionary " + Quote(flags_.dictionary);
    Say("The game is saved. To go on with it:");
    Say("  " + command);
  }

  const PlayFlags& flags_;
  Services& services_;
  ChooserClient chooser_;
  v1::DescribeChooserResponse offer_;
  Settings settings_{};
  uint64_t games_started_ = 0;
};

absl::Status Play(const PlayFlags& flags) {
  if (flags.game && (flags.lengths || flags.misses)) {
    return absl::InvalidArgumentError(
        "--game goes on with a game as it was started; leave out --length and --misses");
  }
  Services services({.saves_games = true, .limits = flags.limits});
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(flags.dictionary));
  ASSIGN_OR_RETURN(ChooserClient chooser, services.Chooser(flags.chooser));
  Sitting sitting(flags, services, std::move(chooser));
  return flags.game ? sitting.StartWithSavedGame(*flags.game)
                    : sitting.StartWithNewGame(dictionary);
}

}  // namespace

void AddPlay(Command& program) {
  Command& command =
      program.AddCommand("play", "Guess a word. Asks for what no flag gives.", ChooserHelp() + R"(
Examples:
  hangman play
  hangman play --chooser evil --length 7 --misses 10 --show-count
  hangman play --dictionary animals.txt
  hangman play --chooser random@127.0.0.1:50051)");
  const auto flags = std::make_shared<PlayFlags>();
  command.AddOption(
      {.name = "--chooser", .value = "C", .help = "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND"},
      flags->chooser, Player::Parse);
  command.AddOption(
      {.name = "--length", .value = "N|A-B", .help = "The word's length (default 5-8)"},
      flags->lengths, LengthRange::Parse);
  AddMissesFlag(command, flags->misses);
  command.AddSwitch({.name = "--show-count", .help = "Show how many words are left"},
                    flags->show_count);
  command.AddSwitch({.name = "--no-show-count", .help = "Do not"}, flags->hide_count);
  command.AddOption({.name = "--game", .value = "ID", .help = "Go on with a saved game"},
                    flags->game, ParseText);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->seed);
  AddSearchFlags(command, flags->limits);
  AddJsonFlag(command, flags->json);
  command.SetAction([flags] { return Play(*flags); });
}

absl::Status PlayAtOnce() { return Play({.asks = false}); }

}  // namespace hangman
