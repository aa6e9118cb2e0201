#include <memory>
#include <optional>
#include <string>

#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/families_report.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"

namespace hangman::commands {
namespace {

struct FamiliesFlags {
  std::optional<std::string> pattern;
  std::string letter;
  std::string guessed;
  int misses_left = 0;
  int top = 15;
  api::Endpoint chooser;
  std::string dictionary = std::string(word_files::kCommon);
  ClientFlags client;
  bool json = false;
};

absl::Status ShowFamilies(const FamiliesFlags& flags) {
  if (!flags.pattern || flags.letter.empty()) {
    return absl::InvalidArgumentError(
        "give a pattern and then a letter, as in \"hangman families ---- --letter e\"");
  }
  ClientSetup client(flags.client);
  v1::ListFamiliesRequest request;
  ASSIGN_OR_RETURN(*request.mutable_dictionary(), client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser, request.dictionary()));
  request.set_strategy(api::StrategyOf(flags.chooser, offer, strategies::kTextbookCheat));
  request.mutable_position()->set_pattern(*flags.pattern);
  request.mutable_position()->set_guessed(flags.guessed);
  request.mutable_position()->set_misses_left(flags.misses_left);
  request.set_letter(base::AsUtf8(flags.letter));
  const auto reply = chooser.Call(&api::ChooserStub::ListFamilies, request, api::kLongCall);
  if (absl::IsAlreadyExists(reply.status()))
    return absl::InvalidArgumentError(reply.status().message());
  ASSIGN_OR_RETURN(const auto families, reply);
  if (flags.json) {
    reports::PrintFamiliesJson(families);
  } else {
    reports::PrintFamilies(request, families, flags.top);
  }
  return absl::OkStatus();
}

}  // namespace

void AddFamilies(flags::Command& program, std::vector<std::string>& arguments) {
  flags::Command& command = program.AddCommand(
      "families", "How a letter splits the words: families PATTERN.",
      R"(PATTERN comes first, with -, _, ? or . for each hidden letter. The words that
give the same answer to a letter are a family, and a cheat keeps one of them.

)" + ChooserHelp() +
          R"(
Examples:
  hangman families ---- --letter e --dictionary example
  hangman families -oo- --guessed e --letter t
  hangman families ----- --letter a --chooser perfect --json)");
  const auto flags = std::make_shared<FamiliesFlags>();
  flags->pattern = TakeBoard("families", arguments);
  command.AddOption({"--letter", "L", "The letter to guess"}, flags->letter, flags::ParseText);
  AddGuessedFlag(command, flags->guessed);
  AddMissesLeftFlag(command, flags->misses_left);
  command.AddOption({"--chooser", "C", "STRATEGY or STRATEGY@HOST:PORT (default evil)"},
                    flags->chooser, api::Endpoint::Parse);
  command.AddOption({"--top", "N", "How many families to show (default 15)"}, flags->top,
                    base::ParseCount);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return ShowFamilies(*flags); });
}

}  // namespace hangman::commands
