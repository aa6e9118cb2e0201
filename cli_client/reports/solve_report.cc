#include "cli_client/reports/solve_report.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/reports/solved_length.h"
#include "cli_client/terminal/console.h"

namespace hangman::reports {
namespace {

const char* FlagThatHelps(int limit) {
  if (limit == v1::SEARCH_LIMIT_MEMORY) return "--search-memory";
  if (limit == v1::SEARCH_LIMIT_TIME) return "--time-limit";
  return limit == v1::SEARCH_LIMIT_ROUNDS ? "--gap" : "--search-work";
}

}  // namespace

SolveReport::SolveReport(const v1::SolveRequest& request, bool json)
    : lengths_(request.lengths().begin(), request.lengths().end()),
      against_(request.against()),
      json_(json),
      table_(HeadingsAgainst(against_)) {
  progress_.ShowNow(0, std::ssize(lengths_),
                    absl::StrCat("lengths; working on ", lengths_.front()));
}

void SolveReport::Take(const v1::SolveResponse& solved) {
  picks_so_far_.mutable_picks()->MergeFrom(solved.equilibrium().picks());
  if (!solved.partial()) {
    v1::SolveResponse& whole = solved_[solved.length()] = solved;
    if (whole.has_equilibrium())
      whole.mutable_equilibrium()->mutable_picks()->Swap(picks_so_far_.mutable_picks());
    picks_so_far_.Clear();
  }
  for (; shown_ < lengths_.size() && solved_.contains(lengths_[shown_]); ++shown_)
    Print(solved_[lengths_[shown_]]);
  if (shown_ == lengths_.size()) return;
  progress_.ShowNow(
      std::ssize(solved_), std::ssize(lengths_),
      absl::StrCat("lengths; working on ", lengths_[shown_],
                   solved.partial() ? ", at " + WinRateText(solved.equilibrium()) : ""));
}

void SolveReport::Finish() {
  progress_.Clear();
  if (json_) {
    terminal::SayJson({{"lengths", rows_}});
  } else {
    terminal::SayEach(NotesAgainst(against_, solved_));
  }
  if (limits_.erase(v1::SEARCH_LIMIT_DIGITS) > 0)
    terminal::Warn("not everything is proven: the weights are too far apart to be added exactly");
  if (forced_are_proven_ && limits_.empty()) return;
  std::vector<std::string> advice;
  advice.reserve(limits_.size());
  for (const int limit : limits_) advice.emplace_back(FlagThatHelps(limit));
  terminal::Warn(absl::StrCat(
      against_ == v1::OPPONENT_NASH ? "some bounds are further apart than was asked"
                                    : "not everything is proven",
      ": a search reached its limit; raise ",
      advice.empty() ? "--search-work or --search-memory" : absl::StrJoin(advice, " or ")));
}

void SolveReport::Print(const v1::SolveResponse& solved) {
  limits_.insert(solved.limits().begin(), solved.limits().end());
  // An older service does not say which limit it reached.
  forced_are_proven_ =
      forced_are_proven_ && (!solved.has_forced_misses() || solved.forced_misses().proven());
  if (json_) {
    rows_.push_back(SolvedJson(solved));
    return;
  }
  progress_.Clear();
  table_.AddRow(SolvedCells(solved));
  table_.Print();
}

}  // namespace hangman::reports
