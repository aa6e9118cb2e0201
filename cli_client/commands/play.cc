#include <memory>
#include <string>

#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/play_session.h"
#include "cli_client/terminal/console.h"
#include "engine/strategies/registry.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::commands {
namespace {

struct PlayFlags {
  games::PlayOptions options;
  api::Endpoint chooser;
  api::Endpoint guesser;
  std::string dictionary = std::string(kPlayDictionary);
  std::optional<std::string> game;
  std::optional<std::string> words;
  bool show_count = false;
  bool hide_count = false;
  ClientFlags client;
};

absl::Status CheckPlayUsage(const PlayFlags& flags) {
  const games::GivenSettings& given = flags.options.given;
  if (flags.game && (given.lengths || given.misses)) {
    return absl::InvalidArgumentError(
        "--game goes on with a game as it was started; leave out --length and --misses");
  }
  if (flags.options.daily && (flags.game || flags.words || flags.options.seed || given.lengths ||
                              given.strategy.value_or(std::string(strategies::kDefaultChooser)) !=
                                  strategies::kDefaultChooser)) {
    return absl::InvalidArgumentError(
        "--daily is the same word for everyone; leave out --game, --words, --seed, --length and "
        "the chooser's strategy");
  }
  if (flags.words && given.lengths) {
    return absl::InvalidArgumentError("--words deals every entry; leave out --length");
  }
  return absl::OkStatus();
}

// A spelling list with letters that `dictionary` lacks has to be its own list. A remote service
// does not have that, so its games are played in this process.
void MakeItsOwnList(const games::SpellingList& list, const api::ChooserClient& chooser,
                    ClientSetup& client, PlayFlags& flags, v1::DictionaryRef& dictionary) {
  if (flags.options.guide || chooser.host() == api::Host::kRemote) {
    terminal::Warn(absl::StrCat(
        base::Quote(dictionary.name()), " does not have the letters of ",
        base::Quote(list.dictionary->name),
        ", so the file is its own list: it is played in this process, and hints give much away"));
  }
  dictionary = rpc::RefTo(*client.lists.Add(list.dictionary));
  for (api::Endpoint* endpoint : {&flags.chooser, &flags.guesser}) {
    endpoint->address.reset();
    endpoint->embedded = true;
  }
}

absl::Status Play(PlayFlags flags) {
  games::PlayOptions& options = flags.options;
  if (!flags.chooser.strategy.empty()) options.given.strategy = flags.chooser.strategy;
  if (flags.show_count || flags.hide_count) options.given.show_count = !flags.hide_count;
  RETURN_IF_ERROR(CheckPlayUsage(flags));
  flags.client.connect.saves_games = true;
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(api::ChooserClient chooser, client.connector.ConnectChooser(flags.chooser));
  word_files::ReadingOptions& reading = flags.client.reading;
  options.location = LocationFor(flags.chooser, flags.dictionary, reading);

  std::optional<games::SpellingList> list;
  if (flags.words) {
    ASSIGN_OR_RETURN(list, games::SpellingList::Read(*flags.words, reading));
    ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, dictionary));
    if (reading.fold_accents || !list->FitsAlphabet(offer.dictionaries(0))) {
      MakeItsOwnList(*list, chooser, client, flags, dictionary);
      ASSIGN_OR_RETURN(chooser, client.connector.ConnectChooser(flags.chooser));
      reading.phrases = true;
      options.location = LocationFor(flags.chooser, *flags.words, reading);
    }
  }
  games::Adviser adviser(client.connector, flags.guesser, chooser);
  if (flags.game) return games::PlaySavedGame(options, chooser, adviser, *flags.game);
  if (list) return games::PlaySpellingList(options, chooser, adviser, dictionary, *list);
  return games::PlayNewGames(options, chooser, adviser, dictionary);
}

}  // namespace

void AddPlay(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("play", "Guess a word. Asks for what no flag gives.", ChooserHelp() + R"(
Examples:
  hangman play
  hangman play --chooser evil --length 7 --misses 10 --show-count
  hangman play --daily --guide
  hangman play --dictionary animals.txt
  hangman play --words week-3.txt
  hangman play --chooser random@127.0.0.1:50051)");
  const auto flags = std::make_shared<PlayFlags>();
  games::PlayOptions& options = flags->options;
  command.AddOption({"--chooser", "C", "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND"},
                    flags->chooser, api::Endpoint::Parse);
  command.AddOption({"--length", "N|A-B", "The word's length (default 5-8)"}, options.given.lengths,
                    api::LengthRange::Parse);
  AddMissesFlag(command, options.given.misses);
  command.AddSwitch({"--show-count", "Show how many words are left"}, flags->show_count);
  command.AddSwitch({"--no-show-count", "Do not"}, flags->hide_count);
  command.AddSwitch({"--guide", "Shade the letters by how likely they are"}, options.guide);
  command.AddOption({"--guesser", "G",
                     absl::StrCat("Who gives /hint (default ", strategies::kAdvisingGuesser, ")")},
                    flags->guesser, api::Endpoint::Parse);
  command.AddOption({"--game", "ID", "Play a game that was saved or set"}, flags->game,
                    flags::ParseText);
  command.AddSwitch({"--daily", "Today's word, the same for everyone"}, options.daily);
  command.AddOption({"--words", "FILE", "A spelling list: play each entry once"}, flags->words,
                    flags::ParseText);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, options.seed);
  AddPlainFlag(command, options.plain);
  AddJsonFlag(command, options.json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Play(*flags); });
}

void PlayAtOnce(flags::Command& program) {
  const auto flags = std::make_shared<PlayFlags>(PlayFlags{.options = {.asks = false}});
  AddPlainFlag(program, flags->options.plain);
  flags::AddCredentialFlags(program, flags->client.connect.credentials);
  program.SetAction([flags] { return Play(*flags); });
}

}  // namespace hangman::commands
