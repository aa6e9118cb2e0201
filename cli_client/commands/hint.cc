#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/lengths.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/reports/hint_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman::commands {
namespace {

struct HintFlags {
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> misses_left;
  api::Endpoint guesser;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  std::optional<uint64_t> seed;
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<v1::Position> AskedPosition(const HintFlags& flags, const std::string& pattern,
                                           const v1::DictionaryInfo& list) {
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(list));
  ASSIGN_OR_RETURN(const rules::Position position,
                   rules::Position::Read(alphabet, pattern, flags.guessed, 1));
  v1::Position message;
  rpc::WritePosition(position, &message);
  message.set_misses_left(
      flags.misses_left.value_or(std::max(1, rules::kDefaultMisses - position.missed().size())));
  return message;
}

absl::Status Hint(const HintFlags& flags) {
  if (!flags.pattern) {
    return absl::InvalidArgumentError("the pattern must follow hint, as in \"hangman hint -oo-\"");
  }
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, api::Describe(guesser, dictionary));
  const v1::DictionaryInfo& list = offer.dictionaries(0);

  v1::GetGuessRequest request;
  request.set_strategy(api::StrategyOf(flags.guesser, offer, strategies::kDefaultGuesser));
  if (flags.seed) request.set_seed(*flags.seed);
  *request.mutable_dictionary() = rpc::RefTo(list);
  ASSIGN_OR_RETURN(*request.mutable_position(), AskedPosition(flags, *flags.pattern, list));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint,
                   guesser.Call(&api::GuesserStub::GetGuess, request, api::kLongCall));

  // The word may be one that the list lacks, so this is no reason to refuse a letter.
  const int length = static_cast<int>(base::Decode(request.position().pattern()).size());
  if (const auto lengths = api::LengthsIn(list, api::LengthRange{length, length}); !lengths.ok()) {
    terminal::Warn(lengths.status().message());
  }
  if (flags.json) {
    reports::PrintHintJson(hint);
  } else {
    const absl::StatusOr<v1::GuesserStrategy> strategy =
        api::FindOffered(offer, request.strategy());
    reports::PrintHint(request, hint, strategy.ok() && strategy->learns());
  }
  return absl::OkStatus();
}

}  // namespace

void AddHint(flags::Command& program, std::vector<std::string>& arguments) {
  flags::Command& command = program.AddCommand(
      "hint", "The next letter for a position: hint PATTERN.",
      "PATTERN comes first, with -, _, ? or . for each hidden letter.\n\n" + GuesserHelp() + R"(
Examples:
  hangman hint -a--ma-
  hangman hint ---s --guessed eat --misses-left 2
  hangman hint sc__nc_ --guesser coverage --dictionary common --json)");
  const auto flags = std::make_shared<HintFlags>();
  if (arguments.size() >= 2 && arguments[0] == "hint" && arguments[1] != "--help") {
    flags->pattern = arguments[1];
    arguments.erase(arguments.begin() + 1);
  }
  AddGuessedFlag(command, flags->guessed);
  command.AddOption({"--misses-left", "N", "Default: 6 less the misses so far, and at least 1"},
                    flags->misses_left, base::ParseCount);
  AddGuesserFlag(command, flags->guesser);
  AddSeedFlag(command, flags->seed);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Hint(*flags); });
}

}  // namespace hangman::commands
