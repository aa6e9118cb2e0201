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
#include "cli_client/games/typed_word.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::commands {
namespace {

struct SetFlags {
  api::Endpoint chooser;
  std::optional<int> misses;
  std::string dictionary = std::string(kPlayDictionary);
  ClientFlags client;
  bool json = false;
};

absl::Status SetWord(SetFlags flags) {
  flags.client.connect.saves_games = true;
  if (!flags.chooser.strategy.empty())
    return absl::InvalidArgumentError("you are the chooser; give --chooser only @HOST:PORT");
  // The other player may not have the variable.
  ASSIGN_OR_RETURN(flags.chooser.address, flags.chooser.RemoteAddress(api::Side::kChooser));
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, dictionary));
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
    const system::Credentials& credentials = flags.client.connect.credentials;
    if (!credentials.authorities.empty()) terminal::Say("They need the service's --tls-ca too.");
    if (!credentials.token.empty()) terminal::Say("They need the service's --token-file too.");
  }
  return absl::OkStatus();
}

}  // namespace

void AddSet(flags::Command& program) {
  flags::Command& command = program.AddCommand(
      "set", "Set a word, unseen, for another person to guess.",
      R"(The word need not be in the list, which only gives the alphabet and the hints.
For a player on another account or machine, both use the same chooser service.

Examples:
  hangman set
  hangman set --misses 8 --chooser @127.0.0.1:50051)");
  const auto flags = std::make_shared<SetFlags>();
  AddMissesFlag(command, flags->misses);
  AddServiceFlag(command, "chooser", flags->chooser);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return SetWord(*flags); });
}

}  // namespace hangman::commands
