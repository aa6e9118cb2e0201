#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/dealt_games.h"
#include "cli_client/games/listed_games.h"
#include "cli_client/state/game_notes.h"
#include "cli_client/terminal/console.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/labels.h"
#include "runtime/rpc/player_name.h"

namespace hangman::commands {
namespace {

struct PlayFlags {
  games::PlayOptions options;
  api::Endpoint chooser;
  api::Endpoint guesser;
  std::string dictionary;
  std::optional<std::string> game;
  std::optional<std::string> words;
  std::optional<std::string> challenge;
  std::optional<std::string> name;
  std::string secret;
  bool resumes = false;
  bool missed = false;
  bool show_count = false;
  bool hide_count = false;
  ClientFlags client;
};

absl::Status CheckPlayUsage(const PlayFlags& flags) {
  const games::GivenSettings& given = flags.options.given;
  const bool saved = flags.game || flags.resumes;
  // A saved game's own list may come with --words.
  if (std::ranges::count(std::array<bool, 4>{flags.game || flags.words, flags.resumes, flags.missed,
                                             flags.challenge.has_value()},
                         true) > 1) {
    return absl::InvalidArgumentError(
        "give only one of --game, --words, --resume, --missed and --challenge");
  }
  if (flags.name && !flags.challenge && !flags.resumes)
    return absl::InvalidArgumentError("--name is for --challenge and --resume");
  if (flags.challenge &&
      (given.strategy || given.lengths || given.misses || given.category || flags.options.daily)) {
    return absl::InvalidArgumentError(
        "a challenge is played as it was set; leave out --length, --misses, --category, --daily "
        "and the chooser's strategy");
  }
  if (given.category && (saved || flags.missed || flags.options.daily)) {
    return absl::InvalidArgumentError(
        "--category is for new games, and not for --game, --resume, --missed or --daily");
  }
  if (saved && (given.lengths || given.misses)) {
    return absl::InvalidArgumentError(
        "a saved game goes on as it was started; leave out --length and --misses");
  }
  if (flags.options.daily &&
      (saved || flags.words || flags.missed || flags.options.seed || given.lengths ||
       given.strategy.value_or(std::string(strategies::kDefaultChooser)) !=
           strategies::kDefaultChooser)) {
    return absl::InvalidArgumentError(
        "--daily is the same word for everyone; leave out --game, --words, --seed, --length and "
        "the chooser's strategy");
  }
  if ((flags.words || flags.missed) && given.lengths) {
    return absl::InvalidArgumentError("--words and --missed deal every entry; leave out --length");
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

absl::Status KeepCategory(const std::string& category, games::SpellingList& list) {
  std::erase_if(list.entries, [&](const games::GivenWord& word) {
    return !word.entry || base::Fold(word.entry->category()) != base::Fold(category);
  });
  if (!list.entries.empty()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("no category ", base::Quote(category), " in ",
                                                 base::Quote(list.dictionary->name)));
}

absl::Status JoinChallenge(const PlayFlags& flags, const std::string& code,
                           games::PlaySession& session) {
  std::optional<std::string> name = flags.name;
  if (!name && flags.options.for_person()) name = terminal::Ask("Your name: ");
  if (!name) return absl::InvalidArgumentError("a challenge needs your --name");
  return games::PlayChallenge(session, code, *name, flags.secret);
}

absl::Status PlaySaved(const PlayFlags& flags, const std::string& id, games::PlaySession& session) {
  ASSIGN_OR_RETURN(api::RemoteGame game, api::RemoteGame::Resume(session.chooser(), id));
  if (flags.resumes && game.over()) return absl::NotFoundError("that game has ended");
  return games::PlaySavedGame(session, std::move(game));
}

// Sets `begun` if it gets as far as to show a game.
absl::Status PlayChecked(PlayFlags flags, bool& begun) {
  games::PlayOptions& options = flags.options;
  flags.client.connect.saves_games = true;
  ClientSetup client(flags.client);
  if (std::error_code ignored; flags.challenge && api::NamesFile(flags.dictionary) &&
                               !std::filesystem::exists(flags.dictionary, ignored)) {
    terminal::Warn(base::Quote(std::exchange(flags.dictionary, "")) +
                   " is gone, so there are no hints");
  }
  ASSIGN_OR_RETURN(v1::DictionaryRef dictionary,
                   client.lists.Resolve(flags.dictionary.empty() ? std::string(word_files::kCommon)
                                                                 : flags.dictionary));
  ASSIGN_OR_RETURN(api::ChooserClient chooser, client.connector.ConnectChooser(flags.chooser));
  word_files::ReadingOptions& reading = flags.client.reading;
  options.location = LocationFor(flags.chooser, flags.dictionary, reading);

  std::optional<games::SpellingList> list;
  if (flags.words) {
    ASSIGN_OR_RETURN(list, games::SpellingList::Read(*flags.words, reading));
    if (options.given.category) RETURN_IF_ERROR(KeepCategory(*options.given.category, *list));
    ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, dictionary));
    if (reading.fold_accents || !list->FitsAlphabet(offer.dictionaries(0))) {
      MakeItsOwnList(*list, chooser, client, flags, dictionary);
      ASSIGN_OR_RETURN(chooser, client.connector.ConnectChooser(flags.chooser));
      reading.phrases = true;
      options.location = LocationFor(flags.chooser, *flags.words, reading);
    }
  }
  games::Adviser adviser(client.connector, flags.guesser, chooser);
  games::PlaySession session(options, chooser, adviser);
  const absl::Cleanup note = [&] { begun = session.begun(); };
  if (flags.game) return PlaySaved(flags, *flags.game, session);
  if (flags.challenge) return JoinChallenge(flags, *flags.challenge, session);
  if (list) return games::PlayGivenWords(session, dictionary, list->entries, rpc::kSpellingLabel);
  const auto given = flags.dictionary.empty() ? std::nullopt : std::optional(dictionary);
  if (!flags.missed) return games::PlayNewGames(session, given);
  // "everyday" has clues, which the other bundled lists lack.
  const v1::DictionaryRef everyday = rpc::MakeRef(std::string(word_files::kEveryday));
  return games::PlayMissedWords(
      session, !given && api::Describe(chooser, everyday).ok() ? everyday : dictionary);
}

// Several players may share an account. Nothing if the person leaves.
std::optional<std::string> AskWhoIsPlaying(const std::vector<state::GameLocation>& games) {
  std::map<base::Folded, std::string> names;
  for (const state::GameLocation& game : games) {
    if (!game.challenge.empty()) names.emplace(rpc::NameKey(game.name), game.name);
  }
  const std::string only = names.size() == 1 ? names.begin()->second : "";
  const std::optional<std::string> name =
      terminal::Ask(only.empty() ? "Who is playing? " : "Who is playing? [" + only + "] ");
  return name == "" ? only : name;
}

// Sets `begun` as PlayChecked does. NOT_FOUND if the game has ended or is gone for good.
absl::Status ResumeAt(const state::GameLocation& location, PlayFlags flags, bool& begun) {
  if (location.challenge.empty()) {
    flags.game = location.id;
  } else {
    flags.challenge = location.challenge;
    flags.name = location.name;
  }
  if (flags.options.theme == games::Theme::All().data())
    flags.options.theme = games::Theme::Find(location.theme).value_or(flags.options.theme);
  RETURN_IF_ERROR(
      TakeFromLocation(location, flags.chooser, flags.dictionary, flags.client.reading));
  absl::Status status = PlayChecked(flags, begun);
  std::error_code ignored;
  if (absl::IsNotFound(status) && flags.game && !location.dictionary_file.empty() &&
      !std::filesystem::exists(location.dictionary_file, ignored))
    return absl::UnavailableError(status.message());
  return status;
}

// Passes over other players' challenges, the games that have ended, and those that cannot be opened
// now.
absl::Status Resume(const PlayFlags& flags) {
  const std::vector<state::GameLocation> games = state::OpenGames();
  std::optional<std::string> name = flags.name;
  for (const state::GameLocation& location : games) {
    const bool has_name = !location.challenge.empty();
    if (!name && has_name && flags.options.for_person()) {
      name = AskWhoIsPlaying(games);
      if (!name) return absl::OkStatus();
    }
    if (name && (has_name || flags.name) && rpc::NameKey(*name) != rpc::NameKey(location.name))
      continue;
    bool begun = false;
    absl::Status status = ResumeAt(location, flags, begun);
    if (begun || base::HasReason(status, base::Reason::kNameClaimed)) return status;
    if (status.ok() || absl::IsNotFound(status)) {
      state::ForgetOpenGame(location.id);
    } else {
      terminal::Warn(absl::StrCat("passed over a saved game: ", status.message()));
    }
  }
  return absl::NotFoundError(name ? base::Quote(*name) + " has no game here that can go on now"
                                  : "you have no unfinished game; start one with: hangman");
}

absl::Status Play(PlayFlags flags) {
  games::GivenSettings& given = flags.options.given;
  if (!flags.chooser.strategy.empty()) given.strategy = flags.chooser.strategy;
  if (flags.show_count || flags.hide_count) given.show_count = !flags.hide_count;
  RETURN_IF_ERROR(CheckPlayUsage(flags));
  bool begun = false;
  return flags.resumes ? Resume(flags) : PlayChecked(flags, begun);
}

absl::StatusOr<std::string> ParsePrintable(absl::string_view text) {
  ASSIGN_OR_RETURN(const std::string parsed, flags::ParseText(text));
  return base::Printable(parsed);
}

// The flags that "hangman" takes without a command too.
void AddEverydayFlags(flags::Command& command, games::PlayOptions& options) {
  command.AddOption({"--length", "N|A-B", "The word's length (default 5-8)"}, options.given.lengths,
                    words::LengthRange::Parse);
  AddMissesFlag(command, options.given.misses);
  command.AddOption({"--category", "NAME", "Only words of this kind, such as animals"},
                    options.given.category, ParsePrintable);
  command.AddOption({"--theme", "NAME", "gallows, balloons, flower or snowman", "HANGMAN_THEME"},
                    options.theme, games::Theme::Find);
  command.AddSwitch({"--daily", "Today's word, the same for everyone"}, options.daily);
  AddPlainFlag(command, options.plain);
}

}  // namespace

void AddPlay(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("play", "Guess a word. Asks for what no flag gives.", ChooserHelp() + R"(
Examples:
  hangman play
  hangman play --chooser evil --length 7 --misses 10 --show-count
  hangman play --category animals --theme balloons
  hangman play --daily --guide
  hangman play --resume
  hangman play --challenge 482-109-375 --name Ada
  hangman play --dictionary animals.txt
  hangman play --words week-3.txt
  hangman play --chooser random@127.0.0.1:50051)");
  const auto flags = std::make_shared<PlayFlags>();
  games::PlayOptions& options = flags->options;
  command.AddOption({"--chooser", "C", "STRATEGY, STRATEGY@HOST:PORT or exec:COMMAND"},
                    flags->chooser, api::Endpoint::Parse);
  AddEverydayFlags(command, options);
  command.AddSwitch({"--show-count", "Show how many words are left"}, flags->show_count);
  command.AddSwitch({"--no-show-count", "Do not"}, flags->hide_count);
  command.AddSwitch({"--guide", "Shade the letters by how likely they are"}, options.guide);
  command.AddOption({"--guesser", "G",
                     absl::StrCat("Who gives /hint (default ", strategies::kAdvisingGuesser, ")")},
                    flags->guesser, api::Endpoint::Parse);
  command.AddOption({"--game", "ID", "Play a game that was saved or set"}, flags->game,
                    flags::ParseText);
  command.AddSwitch({"--resume", "Go on with your last unfinished game"}, flags->resumes);
  command.AddSwitch({"--missed", "Try the words that you missed again"}, flags->missed);
  command.AddOption({"--challenge", "CODE", "Play the words that were set for a class"},
                    flags->challenge, flags::ParseText);
  command.AddOption({"--name", "NAME", "Your name in that challenge"}, flags->name,
                    flags::ParseText);
  command.AddOption(
      {"--secret", "TEXT", "Keeps others from playing under that name", "HANGMAN_PLAYER_SECRET"},
      flags->secret, flags::ParseText);
  command.AddOption({"--words", "FILE", "A spelling list: play each entry once"}, flags->words,
                    flags::ParseText);
  command.AddOption(DictionaryFlag("everyday at the easy levels, or common"), flags->dictionary,
                    flags::ParseText);
  command.AddSwitch({"--proof", "Show the proof that the word was not changed"}, options.proof);
  AddSeedFlag(command, options.seed);
  AddJsonFlag(command, options.json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Play(*flags); });
}

void PlayAtOnce(flags::Command& program) {
  const auto flags = std::make_shared<PlayFlags>(PlayFlags{.options = {.asks = false}});
  AddEverydayFlags(program, flags->options);
  AddCallingFlags(program, flags->client.connect);
  program.SetAction([flags] { return Play(*flags); });
}

}  // namespace hangman::commands
