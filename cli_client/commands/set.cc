#include <unistd.h>

#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/play/labels.h"
#include "cli_client/play/play_session.h"
#include "cli_client/play/remote_game.h"
#include "cli_client/views/terminal.h"
#include "cli_client/views/terminal_mode.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {
namespace {

std::optional<std::string> ReadUnseen(bool prompts) {
  if (isatty(STDIN_FILENO) == 0) return ReadLine();
  const TerminalMode unseen(TerminalMode::kUnseenLines);
  if (prompts) std::cerr << "Your word or phrase (it will not be shown): " << std::flush;
  std::optional<std::string> line = ReadLine();
  if (prompts) std::cerr << '\n';
  return line;
}

// A person gets another try. A script gets the error.
absl::StatusOr<RemoteGame> StartOnTypedWord(const ChooserClient& chooser,
                                            v1::StartGameRequest request,
                                            const std::string& alphabet, bool prompts) {
  while (const std::optional<std::string> word = ReadUnseen(prompts)) {
    request.set_phrase(*word);
    absl::StatusOr<RemoteGame> game = word->empty()
                                          ? absl::InvalidArgumentError("the word is empty")
                                          : RemoteGame::Start(chooser, request);
    if (!absl::IsInvalidArgument(game.status()) || !prompts || isatty(STDIN_FILENO) == 0) {
      return game;
    }
    // The chooser's reason would show a part of the word.
    Warn(absl::StrCat("a word is 1 to ", kMaxLength, " of these letters: ", alphabet,
                      "; for others, give a --dictionary that has them"));
  }
  return absl::InvalidArgumentError("no word was given; type it, or send it to standard input");
}

absl::Status SetWord(PlayOptions options) {
  options.services.saves_games = true;
  if (!options.chooser.strategy.empty())
    return absl::InvalidArgumentError("you are the chooser; give --chooser only @HOST:PORT");
  // The other player may not have the variable.
  ASSIGN_OR_RETURN(options.chooser.address, Services::ChooserAddress(options.chooser));
  Services services(options.services);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(options.dictionary));
  ASSIGN_OR_RETURN(const ChooserClient chooser, services.Chooser(options.chooser));
  ASSIGN_OR_RETURN(const auto offer, Describe(chooser, dictionary));
  v1::StartGameRequest request;

  *request.mutable_dictionary() = RefTo(offer.dictionaries(0));
  request.set_misses(options.given.misses.value_or(kDefaultMisses));
  request.set_label(std::string(kFriendLabel));
  ASSIGN_OR_RETURN(
      const RemoteGame game,
      StartOnTypedWord(chooser, request, offer.dictionaries(0).alphabet(), !options.json));

  const v1::Game& state = game.state();
  const auto length = std::ssize(Decode(state.position().pattern()));
  if (options.json) {
    SayJson({{"game", state.id()},
             {"length", length},
             {"misses", state.misses_allowed()},
             {"commitment", state.commitment()}});
  } else {
    Say(absl::StrCat("Your word of ", Counted(length, "letter"),
                     " is set. The other player runs:"));
    Say("  " + CommandToPlay(state.id(), options));
    const Credentials& credentials = options.services.credentials;
    if (!credentials.authorities.empty()) Say("They need the service's --tls-ca too.");
    if (!credentials.token.empty()) Say("They need the service's --token-file too.");
  }
  return absl::OkStatus();
}

}  // namespace

void AddSet(Command& program) {
  Command& command = program.AddCommand(
      "set", "Set a word, unseen, for another person to guess.",
      R"(The word need not be in the list, which only gives the alphabet and the hints.
For a player on another account or machine, both use the same chooser service.

Examples:
  hangman set
  hangman set --misses 8 --chooser @127.0.0.1:50051)");
  const auto options = std::make_shared<PlayOptions>();
  AddMissesFlag(command, options->given.misses);
  AddServiceFlag(command, "chooser", options->chooser);
  AddDictionaryFlag(command, options->dictionary);
  AddJsonFlag(command, options->json);
  AddServicesFlags(command, options->services);
  command.SetAction([options] { return SetWord(*options); });
}

}  // namespace hangman
