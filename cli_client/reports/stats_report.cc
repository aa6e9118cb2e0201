#include "cli_client/reports/stats_report.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"

namespace hangman::reports {
namespace {

// In the chart, wins with this many misses or more share a row.
constexpr int kMostMissesCharted = 10;

struct Totals {
  void Add(const state::FinishedGame& game) {
    ++games;
    misses += game.misses;
    streak = game.won ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
    if (!game.won) return;
    ++wins;
    const size_t row = std::min(game.misses, kMostMissesCharted);
    wins_by_misses.resize(std::max(wins_by_misses.size(), row + 1));
    ++wins_by_misses[row];
  }

  double mean_misses() const { return static_cast<double>(misses) / games; }

  int games = 0;
  int wins = 0;
  int streak = 0;
  int best_streak = 0;
  int64_t misses = 0;
  std::vector<int> wins_by_misses;
};

system::Json TotalsJson(const Totals& totals, system::Json json) {
  json["games"] = totals.games;
  json["wins"] = totals.wins;
  json["losses"] = totals.games - totals.wins;
  json["streak"] = totals.streak;
  json["best_streak"] = totals.best_streak;
  json["mean_misses"] = totals.games == 0 ? system::Json() : system::Json(totals.mean_misses());
  json["wins_by_misses"] = totals.wins_by_misses;
  return json;
}

void PrintTotals(const Totals& total, const std::map<std::string, Totals>& opponents) {
  terminal::Table table({{"Opponent", terminal::Table::Align::kLeft},
                         {"Games"},
                         {"Wins"},
                         {"Streak"},
                         {"Best"},
                         {"Mean misses"},
                         {"Won"}});
  const auto add = [&](const std::string& name, const Totals& row) {
    const double rate = static_cast<double>(row.wins) / row.games;
    table.AddRow(
        {name, base::Grouped(row.games), base::Grouped(row.wins), base::Grouped(row.streak),
         base::Grouped(row.best_streak), absl::StrFormat("%.1f", row.mean_misses()),
         terminal::Percent(row.wins, row.games)},
        terminal::Bar(rate, rate));
  };
  for (const auto& [name, totals] : opponents) add(name, totals);
  if (opponents.size() > 1) add("all", total);
  table.Print();
  if (total.wins == 0) return;

  terminal::Say();
  terminal::Table chart({{"Misses"}, {"Wins"}});
  const double most = std::ranges::max(total.wins_by_misses);
  for (int misses = 0; const int wins : total.wins_by_misses) {
    chart.AddRow(
        {absl::StrCat(misses, misses == kMostMissesCharted ? "+" : ""), base::Grouped(wins)},
        terminal::Bar(wins / most, 1));
    ++misses;
  }
  chart.Print();
}

}  // namespace

void PrintStats(std::span<const state::FinishedGame> games, bool json) {
  Totals total;
  std::map<std::string, Totals> opponents;
  for (const state::FinishedGame& game : games) {
    total.Add(game);
    opponents[game.opponent].Add(game);
  }
  std::vector<std::string> missed;
  for (const state::FinishedGame& game : state::MissedGames(games))
    missed.push_back(game.entry.spelling());
  if (json) {
    system::Json all = TotalsJson(total, system::Json::object());
    all["opponents"] = system::Json::array();
    for (const auto& [name, totals] : opponents) {
      all["opponents"].push_back(TotalsJson(totals, {{"opponent", name}}));
    }
    all["missed"] = missed;
    terminal::SayJson(all);
  } else if (games.empty()) {
    terminal::Say("You have not finished a game yet. Start one with: hangman");
  } else {
    PrintTotals(total, opponents);
    if (missed.empty()) return;
    terminal::Say();
    terminal::SayEach(terminal::Wrap("Words that you missed: " + absl::StrJoin(missed, ", "), 80));
    terminal::Say("To try them again: hangman play --missed");
  }
}

}  // namespace hangman::reports
