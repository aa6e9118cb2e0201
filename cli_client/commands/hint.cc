#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/lengths.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/hint_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/positions.h"

namespace hangman {
namespace {

struct HintFlags {
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> misses_left;
  Endpoint guesser;
  std::string dictionary = std::string(kDefaultDictionary);
  std::optional<uint64_t> seed;
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<v1::Position> AskedPosition(const HintFlags& flags, const std::string& pattern,
                                           const v1::DictionaryInfo& list) {
  ASSIGN_OR_RETURN(const Alphabet alphabet, AlphabetOf(list));
  ASSIGN_OR_RETURN(const Position position, Position::Read(alphabet, pattern, flags.guessed, 1));
  v1::Position message;
  WritePosition(position, &message);
  message.set_misses_left(
      flags.misses_left.value_or(std::max(1, kDefaultMisses - position.missed().size())));
  return message;
}

absl::Status Hint(const HintFlags& flags) {
  if (!flags.pattern) {
    return absl::InvalidArgumentError("the pattern must follow hint, as in \"hangman hint -oo-\"");
  }
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const GuesserClient guesser, client.connector.ConnectGuesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, Describe(guesser, dictionary));
  const v1::DictionaryInfo& list = offer.dictionaries(0);

  v1::GetGuessRequest request;
  request.set_strategy(StrategyOf(flags.guesser, offer, kDefaultGuesser));
  if (flags.seed) request.set_seed(*flags.seed);
  *request.mutable_dictionary() = RefTo(list);
  ASSIGN_OR_RETURN(*request.mutable_position(), AskedPosition(flags, *flags.pattern, list));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint,
                   guesser.Call(&GuesserStub::GetGuess, request, kLongCall));

  // The word may be one that the list lacks, so this is no reason to refuse a letter.
  const int length = static_cast<int>(Decode(request.position().pattern()).size());
  if (const auto lengths = LengthsIn(list, LengthRange{length, length}); !lengths.ok()) {
    Warn(lengths.status().message());
  }
  if (flags.json) {
    PrintHintJson(hint);
  } else {
    const absl::StatusOr<v1::GuesserStrategy> strategy = FindOffered(offer, request.strategy());
    PrintHint(request, hint, strategy.ok() && strategy->learns());
  }
  return absl::OkStatus();
}

}  // namespace

void AddHint(Command& program, std::vector<std::string>& arguments) {
  Command& command = program.AddCommand(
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
  command.AddOption({.name = "--misses-left",
                     .value = "N",
                     .help = "Default: 6 less the misses so far, and at least 1"},
                    flags->misses_left, ParseCount);
  AddGuesserFlag(command, flags->guesser);
  AddSeedFlag(command, flags->seed);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Hint(*flags); });
}

}  // namespace hangman
