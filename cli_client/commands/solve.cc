#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/lengths.h"
#include "cli_client/services.h"
#include "cli_client/views/forced_misses.h"
#include "cli_client/views/progress.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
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
  ServicesOptions services;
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

// Shows the results in order of length, each as soon as those before it are in.
class SolveView {
 public:
  SolveView(const v1::SolveRequest& request, bool json)
      : lengths_(request.lengths().begin(), request.lengths().end()), json_(json) {
    progress_.ShowNow(0, std::ssize(lengths_), "lengths");
  }

  void Take(const v1::SolveResponse& solved) {
    solved_[solved.length()] = solved;
    for (; shown_ < lengths_.size() && solved_.contains(lengths_[shown_]); ++shown_) {
      Show(solved_[lengths_[shown_]]);
    }
    if (shown_ == lengths_.size()) return;
    progress_.ShowNow(std::ssize(solved_), std::ssize(lengths_),
                      absl::StrCat("lengths; working on ", lengths_[shown_]));
  }

  void Finish() {
    progress_.Clear();
    if (json_) SayJson({{"lengths", rows_}});
    if (!all_proven_) {
      Warn("not everything is proven: a search ran into --search-work or --search-memory");
    }
  }

 private:
  void Show(const v1::SolveResponse& solved) {
    const v1::ForcedMisses& forced = solved.forced_misses();
    all_proven_ = all_proven_ && forced.proven();
    if (json_) {
      Json row = {{"length", solved.length()}, {"words", solved.words()}};
      AddForcedMisses(forced, row);
      row["letter"] = forced.letter();
      rows_.push_back(row);
      return;
    }
    progress_.Clear();
    table_.AddRow({absl::StrCat(solved.length()), Grouped(solved.words()), ForcedMissesText(forced),
                   forced.letter(), forced.proven() ? "yes" : "no"});
    table_.Print();
  }

  std::vector<int> lengths_;
  bool json_;
  std::map<int, v1::SolveResponse> solved_;
  size_t shown_ = 0;
  bool all_proven_ = true;
  Json rows_ = Json::array();
  Table table_{{{"Length"}, {"    Words"}, {"Forced misses"}, {"Best letter"}, {"Proven"}}};
  Progress progress_;
};

absl::Status Solve(const SolveFlags& flags) {
  if (flags.pattern ? flags.lengths.has_value() : !flags.guessed.empty()) {
    return absl::InvalidArgumentError("give either --length, or --pattern with any --guessed");
  }
  ServicesOptions options = flags.services;
  options.limits.threads = flags.threads.value_or(options.limits.threads);
  Services services(options);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(flags.dictionary));
  ASSIGN_OR_RETURN(const GuesserClient guesser, services.Guesser(flags.guesser));
  ASSIGN_OR_RETURN(const v1::DescribeGuesserResponse offer, Describe(guesser, dictionary));
  ASSIGN_OR_RETURN(const v1::SolveRequest request, SolveRequestFor(flags, offer.dictionaries(0)));

  SolveView view(request, flags.json);
  RETURN_IF_ERROR(guesser.Stream(&GuesserStub::Solve, request, absl::Hours(7 * 24),
                                 [&](const v1::SolveResponse& solved) { view.Take(solved); }));
  view.Finish();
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
  AddServicesFlags(command, flags->services);
  command.SetAction([flags] { return Solve(*flags); });
}

}  // namespace hangman
