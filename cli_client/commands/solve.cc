#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/client.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/solve_report.h"
#include "engine/base/text.h"
#include "engine/rules/position.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/descriptor.h"

namespace hangman::commands {
namespace {

struct SolveFlags {
  bool honest() const { return against != v1::OPPONENT_PERFECT; }

  v1::Opponent against = v1::OPPONENT_PERFECT;
  std::optional<int> misses;
  std::optional<absl::Duration> time_limit;
  std::optional<double> gap;
  std::optional<std::string> save;
  std::optional<words::LengthRange> lengths;
  std::optional<std::string> pattern;
  std::string guessed;
  std::optional<int> threads;
  api::Endpoint guesser;
  std::string dictionary = std::string(word_files::kDefaultDictionary);
  ClientFlags client;
  bool json = false;
};

absl::StatusOr<v1::Opponent> ParseOpponent(absl::string_view text) {
  v1::Opponent opponent = v1::OPPONENT_UNSPECIFIED;
  std::ignore = v1::Opponent_Parse("OPPONENT_" + absl::AsciiStrToUpper(text), &opponent);
  if (opponent != v1::OPPONENT_UNSPECIFIED) return opponent;
  return absl::InvalidArgumentError(base::Quote(text) +
                                    " is not perfect, random, familiar or nash");
}

absl::StatusOr<double> ParseGap(absl::string_view text) {
  double points = 0;
  if (absl::SimpleAtod(text, &points) && points >= 0.01 && points <= 100)
    return std::max(points / 100, 0.0001);
  return absl::InvalidArgumentError(base::Quote(text) +
                                    " is not a number of points from 0.01 to 100");
}

absl::Status CheckSolveUsage(const SolveFlags& flags) {
  if (flags.pattern ? flags.lengths.has_value() : !flags.guessed.empty()) {
    return absl::InvalidArgumentError("give either --length, or --pattern with any --guessed");
  }
  if (!flags.honest() && (flags.misses || flags.time_limit || flags.save)) {
    return absl::InvalidArgumentError(
        "--misses, --time-limit and --save need --against random, familiar or nash");
  }
  if (flags.gap && flags.against != v1::OPPONENT_NASH)
    return absl::InvalidArgumentError("--gap needs --against nash");
  if (flags.save && flags.pattern)
    return absl::InvalidArgumentError("--save is for whole lengths, not for --pattern");
  return flags.save ? system::CheckNewFile(*flags.save) : absl::OkStatus();
}

absl::StatusOr<int> MissesLeftAt(const SolveFlags& flags, const std::string& pattern,
                                 const v1::DictionaryInfo& list) {
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(list));
  ASSIGN_OR_RETURN(const rules::Position position,
                   rules::Position::Read(alphabet, pattern, flags.guessed, 1));
  const int left = flags.misses.value_or(rules::kDefaultMisses) - position.missed().size();
  if (left > 0) return left;
  return absl::InvalidArgumentError(
      absl::StrCat("that game is lost, after ",
                   base::Counted(position.missed().size(), "miss", "misses"), "; raise --misses"));
}

absl::StatusOr<v1::SolveRequest> SolveRequestFor(const SolveFlags& flags,
                                                 const v1::DictionaryInfo& list,
                                                 const v1::DictionaryRef& asked) {
  v1::SolveRequest request;
  *request.mutable_dictionary() = rpc::RefTo(list, asked);
  request.set_threads(flags.threads.value_or(0));
  request.set_against(flags.against);
  if (flags.misses) request.set_misses(*flags.misses);
  if (flags.time_limit) request.set_time_limit_seconds(absl::ToDoubleSeconds(*flags.time_limit));
  if (flags.gap) request.set_gap(*flags.gap);
  request.set_with_solution_file(flags.save.has_value());
  if (flags.pattern) {
    if (flags.honest()) {
      ASSIGN_OR_RETURN(const int left, MissesLeftAt(flags, *flags.pattern, list));
      request.mutable_position()->set_misses_left(left);
    }
    request.mutable_position()->set_pattern(base::Printable(*flags.pattern));
    request.mutable_position()->set_guessed(base::Printable(flags.guessed));
    request.add_lengths(static_cast<int>(base::Fold(*flags.pattern).size()));
    return request;
  }
  ASSIGN_OR_RETURN(const words::Lengths lengths, rpc::LengthsIn(list, flags.lengths));
  for (const words::Lengths::Entry& entry : lengths.entries()) request.add_lengths(entry.length);
  return request;
}

absl::Status Solve(SolveFlags flags) {
  RETURN_IF_ERROR(CheckSolveUsage(flags));
  search::SearchLimits& limits = flags.client.connect.limits;
  limits.threads = flags.threads.value_or(limits.threads);
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, client.lists.Resolve(flags.dictionary));
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, api::Describe(guesser, dictionary));
  ASSIGN_OR_RETURN(const v1::SolveRequest request,
                   SolveRequestFor(flags, offer.dictionaries(0), dictionary));

  reports::SolveReport report(request, flags.json);
  std::string file;
  bool understood = true;
  const auto take = [&](const v1::SolveResponse& solved) {
    understood = understood && !(flags.honest() && solved.has_forced_misses());
    file += solved.solution_file();
    if (understood && solved.solution_file().empty()) report.Take(solved);
  };
  RETURN_IF_ERROR(guesser.Stream(&api::GuesserStub::Solve, request, absl::Hours(7 * 24), take));
  if (!understood)
    return absl::FailedPreconditionError(guesser.label() + " is too old for --against; upgrade it");
  report.Finish();
  if (!flags.save) return absl::OkStatus();
  if (file.empty())
    return absl::FailedPreconditionError("no length was solved, so nothing was saved");
  return system::WriteNewFile(*flags.save, file);
}

}  // namespace

void AddSolve(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("solve", "The best that a guesser can do, and the best words to pick.",
                         R"(--against names the chooser, and so the question:
  perfect    It cheats. How many misses can it force? With one more allowed,
             a perfect guesser always wins.
  random     It picks any word. How few can a guesser lose?
  familiar   It picks by the list's weights. How little can a guesser lose?
  nash       It knows how the guesser plays. Which words should it pick?

The players optimal and nash play from a file that --save makes: give it to
them with --solution. They need none for a small list, or for common with
6 misses.

Examples:
  hangman solve --dictionary common
  hangman solve --length 4-8 --threads 2 --json
  hangman solve --pattern -a-- --guessed es
  hangman solve --against random --dictionary common
  hangman solve --against nash --dictionary common --length 3
  hangman solve --against nash --dictionary mine.txt --save mine.solution)");
  const auto flags = std::make_shared<SolveFlags>();
  command.AddOption({"--against", "CHOOSER", "Default: perfect"}, flags->against, ParseOpponent);
  command.AddOption({"--length", "N|A-B", "Word lengths (default all)"}, flags->lengths,
                    words::LengthRange::Parse);
  command.AddOption({"--pattern", "PATTERN", "Solve this position instead"}, flags->pattern,
                    flags::ParseText);
  AddGuessedFlag(command, flags->guessed);
  AddMissesFlag(command, flags->misses);
  command.AddOption({"--gap", "POINTS", "How close nash's bounds must come (default 0.1)"},
                    flags->gap, ParseGap);
  command.AddOption({"--time-limit", "T", "For each length, such as 30s or 10m"}, flags->time_limit,
                    ParseTime);
  command.AddOption({"--save", "FILE", "Write the solution to this new file"}, flags->save,
                    flags::ParseText);
  command.AddOption({"--threads", "N", "Default: one for each core"}, flags->threads,
                    base::ParseCount);
  AddServiceFlag(command, "guesser", flags->guesser);
  AddDictionaryFlag(command, flags->dictionary);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return Solve(*flags); });
}

}  // namespace hangman::commands
