#include <algorithm>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/commands/commands.h"
#include "cli_client/play/record.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

// In the chart, wins with this many misses or more share a row.
constexpr int kMostMissesCharted = 10;

struct Standing {
  void Add(const FinishedGame& game) {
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

Json StandingJson(const Standing& standing, Json json) {
  json["games"] = standing.games;
  json["wins"] = standing.wins;
  json["losses"] = standing.games - standing.wins;
  json["streak"] = standing.streak;
  json["best_streak"] = standing.best_streak;
  json["mean_misses"] = standing.games == 0 ? Json() : Json(standing.mean_misses());
  json["wins_by_misses"] = standing.wins_by_misses;
  return json;
}

void PrintStandings(const Standing& total, const std::map<std::string, Standing>& opponents) {
  Table table({{"Opponent", Table::Align::kLeft},
               {"Games"},
               {"Wins"},
               {"Streak"},
               {"Best"},
               {"Mean misses"},
               {"Won"}});
  const auto add = [&](const std::string& name, const Standing& row) {
    const double rate = static_cast<double>(row.wins) / row.games;
    table.AddRow(
        {name, Grouped(row.games), Grouped(row.wins), Grouped(row.streak), Grouped(row.best_streak),
         absl::StrFormat("%.1f", row.mean_misses()), Percent(row.wins, row.games)},
        Bar(rate, rate));
  };
  for (const auto& [name, standing] : opponents) add(name, standing);
  if (opponents.size() > 1) add("all", total);
  table.Print();
  if (total.wins == 0) return;

  Say();
  Table chart({{"Misses"}, {"Wins"}});
  const double most = std::ranges::max(total.wins_by_misses);
  for (int misses = 0; const int wins : total.wins_by_misses) {
    chart.AddRow({absl::StrCat(misses, misses == kMostMissesCharted ? "+" : ""), Grouped(wins)},
                 Bar(wins / most, 1));
    ++misses;
  }
  chart.Print();
}

absl::Status ShowStats(bool json) {
  ASSIGN_OR_RETURN(const std::vector<FinishedGame> games, ReadRecord());
  Standing total;
  std::map<std::string, Standing> opponents;
  for (const FinishedGame& game : games) {
    total.Add(game);
    opponents[game.opponent].Add(game);
  }
  if (json) {
    Json all = StandingJson(total, Json::object());
    all["opponents"] = Json::array();
    for (const auto& [name, standing] : opponents) {
      all["opponents"].push_back(StandingJson(standing, {{"opponent", name}}));
    }
    SayJson(all);
  } else if (games.empty()) {
    Say("You have not finished a game yet. Start one with: hangman");
  } else {
    PrintStandings(total, opponents);
  }
  return absl::OkStatus();
}

}  // namespace

void AddStats(Command& program) {
  Command& command =
      program.AddCommand("stats", "Your wins, streaks and misses, by opponent.", R"(Examples:
  hangman stats
  hangman stats --json)");
  const auto json = std::make_shared<bool>();
  AddJsonFlag(command, *json);
  command.SetAction([json] { return ShowStats(*json); });
}

}  // namespace hangman
