#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/remote_game.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/spelling_list.h"
#include "cli_client/games/typed_word.h"
#include "cli_client/reports/challenge_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/labels.h"
#include "runtime/system/entropy.h"

namespace hangman::commands {
namespace {

struct SetFlags {
  api::Endpoint chooser;
  std::optional<int> misses;
  std::string dictionary;  // Empty for the usual one.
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

void DescribeChallenge(const SetFlags& flags, const v1::CreateChallengeResponse& set,
                       const state::ChallengeKey& key) {
  const bool has_file = !set.dictionary().empty() && api::NamesFile(flags.dictionary);
  const state::GameLocation location =
      has_file ? LocationFor(flags.chooser, flags.dictionary, flags.client.reading)
               : state::GameLocation{.address = key.address};
  terminal::Say(absl::StrCat("Your challenge of ", base::Counted(key.words, "word"),
                             " is set, until ", reports::DateOf(key.ends_at), ". Its code is ",
                             key.code, "."));
  if (set.dictionary().empty() && !set.alphabet().empty()) {
    terminal::Say("Its letters are " + set.alphabet() + ", and it has no hints.");
    terminal::Say("--locale and --fold-accents set the letters, and --dictionary the hints.");
  }
  terminal::Say("Each player runs this, and gives their name:");
  terminal::Say(absl::StrCat("  hangman play --challenge ", key.code, location.Flags()));
  SayWhatPlayersNeed(flags);
  if (!flags.chooser.address) {
    terminal::Say("It can be played only under this account. For other computers, give --chooser.");
  }
  terminal::Say();
  terminal::Say("Keep this to yourself. It shows the words and the results:");
  terminal::Say("  " + key.Command());
}

absl::Status SetChallenge(const SetFlags& flags, const std::string& file,
                          const api::ChooserClient& chooser, const v1::DictionaryInfo& dictionary) {
  const word_files::ReadingOptions& reading = flags.client.reading;
  ASSIGN_OR_RETURN(const games::SpellingList list, games::SpellingList::Read(file, reading));
  RETURN_IF_ERROR(rpc::CheckChallengeSize(std::ssize(list.entries)));
  if (list.dictionary->fingerprint == dictionary.fingerprint()) {
    return absl::InvalidArgumentError(
        "players can read the list of --dictionary, so it must not be the challenge's own words");
  }
  v1::CreateChallengeRequest request;
  for (const games::GivenWord& word : list.entries)
    *request.add_entries() = word.entry.value_or(v1::Entry());
  // The usual list is English.
  if (!flags.dictionary.empty() || reading.locale.empty() || absl::StartsWith(reading.locale, "en"))
    *request.mutable_dictionary() = rpc::RefTo(dictionary);
  request.set_language(base::Printable(reading.locale));
  request.set_fold_accents(reading.fold_accents);
  if (flags.misses) request.set_misses(*flags.misses);
  if (flags.days) request.set_days(*flags.days);
  request.set_request_id(system::SecretId());
  ASSIGN_OR_RETURN(const auto set,
                   chooser.Call(&api::ChooserStub::CreateChallenge, request, api::kLongCall));

  const state::ChallengeKey key = {
      .code = set.challenge(),
      .key = set.key(),
      .address = flags.chooser.address ? flags.chooser.address->ToString() : "",
      .file = base::AsUtf8(file),
      .words = request.entries_size(),
      .ends_at = set.ends_at()};
  const absl::Status saved = state::SaveChallengeKey(key);
  if (flags.json) {
    system::Json json = reports::ChallengeKeyJson(key);
    json["alphabet"] = set.alphabet();
    terminal::SayJson(json);
  } else {
    DescribeChallenge(flags, set, key);
    if (saved.ok()) {
      terminal::SayEach(
          {"It is saved: \"hangman results\" lists it for anyone who uses this account.",
           "If your players use it too, write that command down and run it with --forget."});
    }
  }
  if (!saved.ok()) terminal::Warn(absl::StrCat(saved.message(), ", so keep the key yourself"));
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
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary,
                   client.lists.Resolve(flags.dictionary.empty() ? std::string(word_files::kCommon)
                                                                 : flags.dictionary));
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, dictionary));
  if (flags.words) return SetChallenge(flags, *flags.words, chooser, offer.dictionaries(0));

  v1::StartGameRequest request;
  *request.mutable_dictionary() = rpc::RefTo(offer.dictionaries(0));
  request.set_misses(flags.misses.value_or(rules::kDefaultMisses));
  request.set_label(std::string(rpc::kFriendLabel));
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
A challenge may be in any language: --locale names it, and sets its alphabet.
For a player on another account or machine, both use the same chooser service.

Examples:
  hangman set
  hangman set --words week-3.xlsx
  hangman set --words semana-3.txt --locale es
  hangman set --misses 8 --chooser @127.0.0.1:50051)");
  const auto flags = std::make_shared<SetFlags>();
  command.AddOption({"--words", "FILE", "Set these words as a challenge"}, flags->words,
                    flags::ParseText);
  command.AddOption(
      {"--days", "N", absl::StrCat("How long it lasts (default ", rpc::kUsualChallengeDays, ")")},
      flags->days, base::ParseCount);
  AddMissesFlag(command, flags->misses);
  AddServiceFlag(command, "chooser", flags->chooser);
  command.AddOption(DictionaryFlag(word_files::kCommon), flags->dictionary, flags::ParseText);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return SetWord(*flags); });
}

}  // namespace hangman::commands
