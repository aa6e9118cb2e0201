#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/api/client.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/lengths.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/solve_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::commands {
namespace {

struct SolveFlags {
  std::optional<api::LengthRange> lengths;
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> threads;
  api::Endpoint guesser;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<v1::SolveRequest> SolveRequestFor(const SolveFlags& flags,
                                                 const v1::DictionaryInfo& list) {
  v1::SolveRequest request;
  *request.mutable_dictionary() = rpc::RefTo(list);
  request.set_threads(flags.threads.value_or(0));
  if (flags.pattern) {
    request.mutable_position()->set_pattern(base::Printable(*flags.pattern));
    request.mutable_position()->set_guessed(base::Printable(flags.guessed));
    request.add_lengths(static_cast<int>(base::Fold(*flags.pattern).size()));
    return request;
  }
  ASSIGN_OR_RETURN(const words::Lengths lengths, api::LengthsIn(list, flags.lengths));
  for (const words::Lengths::Entry& entry : lengths.entries()) request.add_lengths(entry.length);
  return request;
}

absl::Status Solve(SolveFlags flags) {
  if (flags.pattern ? flags.lengths.has_value() : !flags.guessed.empty()) {
    return absl::InvalidArgumentError("give either --length, or --pattern with any --guessed");
  }
  search::SearchLimits& limits = flags.client.connect.limits;
  limits.threads = flags.threads.value_or(limits.threads);
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, api::Describe(guesser, dictionary));
  ASSIGN_OR_RETURN(const v1::SolveRequest request, SolveRequestFor(flags, offer.dictionaries(0)));

  reports::SolveReport report(request, flags.json);
  RETURN_IF_ERROR(guesser.Stream(&api::GuesserStub::Solve, request, absl::Hours(7 * 24),
                                 [&](const v1::SolveResponse& solved) { report.Take(solved); }));
  report.Finish();
  if (!report.all_proven()) {
    terminal::Warn("not everything is proven: a search ran into --search-work or --search-memory");
  }
  return absl::OkStatus();
}

}  // namespace

void AddSolve(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("solve", "The misses that a perfect chooser can force.",
                         R"(With one miss more than that allowed, a perfect guesser always wins.

Examples:
  hangman solve --dictionary common
  hangman solve --length 4-8 --threads 2 --json
  hangman solve --pattern -a-- --guessed es)");
  const auto flags = std::make_shared<SolveFlags>();
  command.AddOption({"--length", "N|A-B", "Word lengths (default all)"}, flags->lengths,
                    api::LengthRange::Parse);
  command.AddOption({"--pattern", "PATTERN", "Solve this position instead"}, flags->pattern,
                    flags::ParseText);
  AddGuessedFlag(command, flags->guessed);
  command.AddOption({"--threads", "N", "Default: one for each core"}, flags->threads,
                    base::ParseCount);
  AddServiceFlag(command, "guesser", flags->guesser);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Solve(*flags); });
}

}  // namespace hangman::commands
