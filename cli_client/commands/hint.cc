#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/advice_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/embedded/stand_ins.h"
#include "cli_client/reports/hint_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman::commands {
namespace {

// A few milliseconds, so that a hint still comes at once.
constexpr int64_t kStepsForChances = 100'000;

struct HintFlags {
  std::optional<std::string> board;
  std::string guessed;
  int misses_left = 0;
  int top = 10;
  bool offensive = false;
  bool exact = false;
  AdviceFlags advice;
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<int> ParseTop(absl::string_view text) {
  absl::StatusOr<int> top = base::ParseCount(text);
  if (top.ok() && *top <= rpc::kMostLikelyWords) return top;
  return absl::InvalidArgumentError(
      absl::StrCat(base::Quote(text), " is not a number from 1 to ", rpc::kMostLikelyWords));
}

absl::Status Hint(const HintFlags& flags) {
  if (!flags.board) {
    return absl::InvalidArgumentError("the pattern must follow hint, as in \"hangman hint -oo-\"");
  }
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(AdviceSetup setup, AdviceSetup::Connect(client, flags.advice));
  v1::GetGuessRequest& request = setup.request;
  request.set_likeliest(flags.top);
  request.set_with_offensive(flags.offensive);
  request.set_win_chance_steps(flags.exact ? std::numeric_limits<int64_t>::max()
                                           : kStepsForChances);
  // Here "-" is always a hidden letter. Beside "_", the guesser would take it for a hyphen.
  request.set_board(*flags.board);
  if (absl::StrContains(request.board(), '_'))
    std::ranges::replace(*request.mutable_board(), '-', '_');
  request.mutable_position()->set_guessed(flags.guessed);
  request.mutable_position()->set_misses_left(flags.misses_left);
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint,
                   embedded::GuessOnBoard(setup.guesser, setup.offer, request));
  // The word may be one that the list lacks, so this is no reason to refuse a letter.
  const int length = static_cast<int>(base::Decode(hint.position().pattern()).size());
  if (const auto lengths = rpc::LengthsIn(setup.list(), words::LengthRange{length, length});
      !lengths.ok() && !reports::IsPhrase(hint)) {
    terminal::Warn(lengths.status().message());
  }
  if (flags.json) {
    reports::PrintHintJson(hint);
  } else {
    const absl::StatusOr<v1::GuesserStrategy> strategy =
        api::FindOffered(setup.offer, request.strategy());
    reports::PrintHint(request, hint, strategy.ok() && strategy->learns());
  }
  return absl::OkStatus();
}

}  // namespace

void AddHint(flags::Command& program, std::vector<std::string>& arguments) {
  flags::Command& command = program.AddCommand(
      "hint", "The likeliest words and the next letter: hint PATTERN.",
      "PATTERN comes first, with -, _, ? or . for each hidden letter. It may be a\n"
      "phrase, or have a space after each letter and a / between the words. Put\n"
      "a phrase in quotes if one of its words looks like a flag.\n\n" +
          GuesserHelp() + R"(
Examples:
  hangman hint -ouse --guessed ailrb
  hangman hint -a--ma-
  hangman hint w a _ e r
  hangman hint "goo- -orning"
  hangman hint ---s --guessed eat --misses-left 2 --guesser perfect --json)");
  const auto flags = std::make_shared<HintFlags>();
  flags->board = TakeBoard("hint", arguments);
  AddGuessedFlag(command, flags->guessed);
  AddMissesLeftFlag(command, flags->misses_left);
  command.AddOption({"--top", "N", "How many words to name (default 10)"}, flags->top, ParseTop);
  command.AddSwitch({"--exact", "Take the time to find the exact chances of winning"},
                    flags->exact);
  command.AddSwitch({"--offensive", "Name slurs and obscenities too"}, flags->offensive);
  AddAdviceFlags(command, flags->advice);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Hint(*flags); });
}

}  // namespace hangman::commands
