#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/learner.h"
#include "cli_client/commands/advice_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/choose_session.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/system/entropy.h"

namespace hangman::commands {
namespace {

struct ChooseFlags {
  AdviceFlags advice;
  std::optional<int> length;
  std::optional<int> misses;
  ClientFlags client;
  bool plain = false;
  bool json = false;
};

// Any length will do: the word need not be in the list.
absl::StatusOr<int> ParseWordLength(absl::string_view text) {
  absl::StatusOr<int> length = base::ParseCount(text);
  if (length.ok() && *length <= words::kMaxLength) return length;
  return absl::InvalidArgumentError(
      absl::StrCat(base::Quote(text), " is not a number of letters from 1 to ", words::kMaxLength));
}

std::optional<int> AskWordLength() {
  while (const std::optional<std::string> line =
             terminal::Ask("Think of a word. How many letters has it? ")) {
    const absl::StatusOr<int> length = ParseWordLength(*line);
    if (length.ok()) return *length;
    if (*line == "/quit") break;
    terminal::Say(absl::StrCat("Sorry, ", length.status().message(), "."));
  }
  return std::nullopt;
}

absl::Status Choose(const ChooseFlags& flags) {
  if (flags.json && !flags.length) return absl::InvalidArgumentError("--json needs --length N");
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(AdviceSetup setup, AdviceSetup::Connect(client, flags.advice));
  auto& [guesser, offer, alphabet, request] = setup;
  if (!request.has_seed()) request.set_seed(system::SecretSeed());
  ASSIGN_OR_RETURN(const v1::GuesserStrategy strategy, api::FindOffered(offer, request.strategy()));

  const std::optional<int> length = flags.length ? flags.length : AskWordLength();
  if (!length) return absl::OkStatus();
  const int misses = flags.misses.value_or(rules::kDefaultMisses);
  ASSIGN_OR_RETURN(const rules::Position opening,
                   rules::Position::Opening(alphabet, *length, misses));
  ASSIGN_OR_RETURN(const std::optional<rules::Position> end,
                   games::PlayAsChooser(guesser, request, opening, flags.json));
  if (!end || !strategy.learns()) return absl::OkStatus();

  const std::string said =
      api::DescribeTeaching(api::TeachHangman(guesser, request.dictionary(), misses, end->pattern(),
                                              alphabet.Spell(end->guessed_in_order())));
  (flags.json ? terminal::Warn : terminal::Say)(said);
  return absl::OkStatus();
}

}  // namespace

void AddChoose(flags::Command& program) {
  flags::Command& command = program.AddCommand(
      "choose", "Think of a word, and let a guesser find it.", GuesserHelp() + R"(
Examples:
  hangman choose
  hangman choose --length 7 --guesser learner --misses 8)");
  const auto flags = std::make_shared<ChooseFlags>();
  AddAdviceFlags(command, flags->advice);
  command.AddOption({"--length", "N", "The letters in your word"}, flags->length, ParseWordLength);
  AddMissesFlag(command, flags->misses);
  command.AddSwitch({"--plain", "As in play; this is always line by line"}, flags->plain);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Choose(*flags); });
}

}  // namespace hangman::commands
