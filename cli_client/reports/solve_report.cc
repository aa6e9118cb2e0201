#include "cli_client/reports/solve_report.h"

#include "cli_client/reports/forced_misses.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman::reports {

SolveReport::SolveReport(const v1::SolveRequest& request, bool json)
    : lengths_(request.lengths().begin(), request.lengths().end()), json_(json) {
  progress_.ShowNow(0, std::ssize(lengths_), "lengths");
}

void SolveReport::Take(const v1::SolveResponse& solved) {
  solved_[solved.length()] = solved;
  for (; shown_ < lengths_.size() && solved_.contains(lengths_[shown_]); ++shown_) {
    Print(solved_[lengths_[shown_]]);
  }
  if (shown_ == lengths_.size()) return;
  progress_.ShowNow(std::ssize(solved_), std::ssize(lengths_),
                    absl::StrCat("lengths; working on ", lengths_[shown_]));
}

void SolveReport::Finish() {
  progress_.Clear();
  if (json_) terminal::SayJson({{"lengths", rows_}});
}

void SolveReport::Print(const v1::SolveResponse& solved) {
  const v1::ForcedMisses& forced = solved.forced_misses();
  all_proven_ = all_proven_ && forced.proven();
  if (json_) {
    system::Json row = {{"length", solved.length()}, {"words", solved.words()}};
    AddForcedMisses(forced, row);
    row["letter"] = forced.letter();
    rows_.push_back(row);
    return;
  }
  progress_.Clear();
  table_.AddRow({absl::StrCat(solved.length()), base::Grouped(solved.words()),
                 ForcedMissesText(forced), forced.letter(), forced.proven() ? "yes" : "no"});
  table_.Print();
}

}  // namespace hangman::reports
