#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/api/client.h"
#include "cli_client/api/lengths.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/solve_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {
namespace {

struct SolveFlags {
  std::optional<LengthRange> lengths;
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> threads;
  Endpoint guesser;
  std::string dictionary = std::string(kDefaultDictionary);
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<v1::SolveRequest> SolveRequestFor(const SolveFlags& flags,
                                                 const v1::DictionaryInfo& list) {
  v1::SolveRequest request;
  *request.mutable_dictionary() = RefTo(list);
  request.set_threads(flags.threads.value_or(0));
  if (flags.pattern) {
    request.mutable_position()->set_pattern(Printable(*flags.pattern));
    request.mutable_position()->set_guessed(Printable(flags.guessed));
    request.add_lengths(static_cast<int>(Fold(*flags.pattern).size()));
    return request;
  }
  ASSIGN_OR_RETURN(const Lengths lengths, LengthsIn(list, flags.lengths));
  for (const Lengths::Entry& entry : lengths.entries()) request.add_lengths(entry.length);
  return request;
}

absl::Status Solve(SolveFlags flags) {
  if (flags.pattern ? flags.lengths.has_value() : !flags.guessed.empty()) {
    return absl::InvalidArgumentError("give either --length, or --pattern with any --guessed");
  }
  SearchLimits& limits = flags.client.connect.limits;
  limits.threads = flags.threads.value_or(limits.threads);
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const GuesserClient guesser, client.connector.ConnectGuesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, Describe(guesser, dictionary));
  ASSIGN_OR_RETURN(const v1::SolveRequest request, SolveRequestFor(flags, offer.dictionaries(0)));

  SolveReport report(request, flags.json);
  RETURN_IF_ERROR(guesser.Stream(&GuesserStub::Solve, request, absl::Hours(7 * 24),
                                 [&](const v1::SolveResponse& solved) { report.Take(solved); }));
  report.Finish();
  if (!report.all_proven()) {
    Warn("not everything is proven: a search ran into --search-work or --search-memory");
  }
  return absl::OkStatus();
}

}  // namespace

void AddSolve(Command& program) {
  Command& command =
      program.AddCommand("solve", "The misses that a perfect chooser can force.",
                         R"(With one miss more than that allowed, a perfect guesser always wins.

Examples:
  hangman solve --dictionary common
  hangman solve --length 4-8 --threads 2 --json
  hangman solve --pattern -a-- --guessed es)");
  const auto flags = std::make_shared<SolveFlags>();
  command.AddOption({.name = "--length", .value = "N|A-B", .help = "Word lengths (default all)"},
                    flags->lengths, LengthRange::Parse);
  command.AddOption(
      {.name = "--pattern", .value = "PATTERN", .help = "Solve this position instead"},
      flags->pattern, ParseText);
  AddGuessedFlag(command, flags->guessed);
  command.AddOption({.name = "--threads", .value = "N", .help = "Default: one for each core"},
                    flags->threads, ParseCount);
  AddServiceFlag(command, "guesser", flags->guesser);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Solve(*flags); });
}

}  // namespace hangman
