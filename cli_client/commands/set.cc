#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/labels.h"
#include "cli_client/api/remote_game.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/spelling_list.h"
#include "cli_client/games/typed_word.h"
#include "cli_client/reports/challenge_grid.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/words/phrase.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman::commands {
namespace {

struct SetFlags {
  api::Endpoint chooser;
  std::optional<int> misses;
  std::string dictionary = std::string(word_files::kCommon);
  std::optional<std::string> words;
  std::optional<int> days;
  ClientFlags client;
  bool json = false;
};

void SayWhatPlayersNeed(const SetFlags& flags) {
  const system::Credentials& credentials = flags.client.connect.credentials;
  if (!credentials.authorities.empty()) terminal::Say("They need the service's --tls-ca too.");
  if (!credentials.token.empty() || !flags.client.connect.service_tokens.empty())
    terminal::Say("They need the service's --token-file too.");
}

absl::Status SetChallenge(const SetFlags& flags, const std::string& file,
                          const api::ChooserClient& chooser, const v1::DictionaryInfo& dictionary) {
  ASSIGN_OR_RETURN(const games::SpellingList list,
                   games::SpellingList::Read(file, flags.client.reading));
  RETURN_IF_ERROR(rpc::CheckChallengeSize(std::ssize(list.entries)));
  if (list.dictionary->fingerprint == dictionary.fingerprint()) {
    return absl::InvalidArgumentError(
        "players can read the list of --dictionary, so it must not be the challenge's own words");
  }
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(dictionary));
  for (const games::GivenWord& word : list.entries) {
    if (words::Phrase::Read(alphabet, word.phrase).ok()) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        base::Quote(word.phrase), " has a letter that ", base::Quote(dictionary.name()),
        " lacks; write it without accents, or give --dictionary a general word list of its "
        "language"));
  }
  v1::CreateChallengeRequest request;
  for (const games::GivenWord& word : list.entries)
    *request.add_entries() = word.entry.value_or(v1::Entry());
  *request.mutable_dictionary() = rpc::RefTo(dictionary);
  if (flags.misses) request.set_misses(*flags.misses);
  if (flags.days) request.set_days(*flags.days);
  request.set_request_id(system::SecretId());
  ASSIGN_OR_RETURN(const auto set,
                   chooser.Call(&api::ChooserStub::CreateChallenge, request, api::kLongCall));
  const std::string ends = reports::DateOf(set.ends_at());
  if (flags.json) {
    terminal::SayJson({{"challenge", set.challenge()},
                       {"key", set.key()},
                       {"words", request.entries_size()},
                       {"ends", ends}});
    return absl::OkStatus();
  }
  const state::GameLocation location = LocationFor(
      flags.chooser, flags.dictionary,
      api::NamesFile(flags.dictionary) ? flags.client.reading : word_files::ReadingOptions());
  terminal::Say(absl::StrCat("Your challenge of ", base::Counted(request.entries_size(), "word"),
                             " is set, until ", ends, ". Its code is ", set.challenge(), "."));
  terminal::Say("Each player runs this, and gives their name:");
  terminal::Say(absl::StrCat("  hangman play --challenge ", set.challenge(), location.Flags()));
  SayWhatPlayersNeed(flags);
  if (!flags.chooser.address) {
    terminal::Say(
        "It can be played only under this account. For other computers, set it with --chooser.");
  }
  terminal::Say();
  terminal::Say(
      "Keep this to yourself. It shows the words and the results, and is shown only once:");
  terminal::Say(absl::StrCat("  hangman results ", set.key(), location.Flags()));
  return absl::OkStatus();
}

absl::Status SetWord(SetFlags flags) {
  flags.client.connect.saves_games = true;
  if (!flags.chooser.strategy.empty())
    return absl::InvalidArgumentError("you are the chooser; give --chooser only @HOST:PORT");
  if (flags.days && !flags.words)
    return absl::InvalidArgumentError("--days is for a challenge, with --words");
  // The other player may not have the variable.
  ASSIGN_OR_RETURN(flags.chooser.address, flags.chooser.RemoteAddress(api::Side::kChooser));
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, dictionary));
  if (flags.words) return SetChallenge(flags, *flags.words, chooser, offer.dictionaries(0));

  v1::StartGameRequest request;
  *request.mutable_dictionary() = rpc::RefTo(offer.dictionaries(0));
  request.set_misses(flags.misses.value_or(rules::kDefaultMisses));
  request.set_label(std::string(api::kFriendLabel));
  ASSIGN_OR_RETURN(
      const api::RemoteGame game,
      games::StartOnTypedWord(chooser, request, offer.dictionaries(0).alphabet(), !flags.json));

  const v1::Game& state = game.state();
  const auto length = std::ssize(base::Decode(state.position().pattern()));
  if (flags.json) {
    terminal::SayJson({{"game", state.id()},
                       {"length", length},
                       {"misses", state.misses_allowed()},
                       {"commitment", state.commitment()}});
  } else {
    terminal::Say(absl::StrCat("Your word of ", base::Counted(length, "letter"),
                               " is set. The other player runs:"));
    state::GameLocation location =
        LocationFor(flags.chooser, flags.dictionary, flags.client.reading);
    location.id = state.id();
    terminal::Say("  " + location.CommandToPlay());
    SayWhatPlayersNeed(flags);
    terminal::Say("That is one game, for one player. For several, see: hangman set --help");
  }
  return absl::OkStatus();
}

}  // namespace

void AddSet(flags::Command& program) {
  flags::Command& command = program.AddCommand(
      "set", "Set a word for another person, or a list for a class.",
      R"(With --words it sets a challenge: each player gets their own game of each word,
and "hangman results" shows how they did. Without, it asks for one word, unseen.

A word need not be in the list, which only gives the alphabet and the hints.
For a player on another account or machine, both use the same chooser service.

Examples:
  hangman set
  hangman set --words week-3.xlsx
  hangman set --misses 8 --chooser @127.0.0.1:50051)");
  const auto flags = std::make_shared<SetFlags>();
  command.AddOption({"--words", "FILE", "Set these words as a challenge"}, flags->words,
                    flags::ParseText);
  command.AddOption(
      {"--days", "N", absl::StrCat("How long it lasts (default ", rpc::kUsualChallengeDays, ")")},
      flags->days, base::ParseCount);
  AddMissesFlag(command, flags->misses);
  AddServiceFlag(command, "chooser", flags->chooser);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return SetWord(*flags); });
}

}  // namespace hangman::commands
