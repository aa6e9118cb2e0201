// A match's report for people.

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/match_figures.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/reports/match_tables.h"
#include "cli_client/reports/match_verdict.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"

namespace hangman::reports {
namespace {

constexpr int kVerdictColumns = 79;

void PrintTextTable(const TextTable& text) {
  if (text.rows.empty()) return;
  std::vector<terminal::Table::Heading> headings;
  headings.reserve(text.headings.size());
  for (const std::string& heading : text.headings) {
    headings.push_back({heading, headings.size() < text.name_columns
                                     ? terminal::Table::Align::kLeft
                                     : terminal::Table::Align::kRight});
  }
  terminal::Table table(headings);
  for (const std::vector<std::string>& row : text.rows) table.AddRow(row);
  terminal::Say();
  table.Print();
  if (!text.note.empty()) terminal::SayEach(terminal::Wrap(text.note, kVerdictColumns));
}

void PrintRates(const referee::PairingTally& pairing) {
  terminal::Table table({{"Length"},
                         {"Games"},
                         {"Guesser wins"},
                         {"Win rate"},
                         {pairing.has_chance ? "95% interval" : ""},
                         {"Misses"}});
  const auto add_row = [&](const std::string& length, const referee::Tally& tally) {
    const std::optional<double> mean = tally.mean_misses();
    table.AddRow({length, base::Grouped(tally.games), base::Grouped(tally.guesser_wins),
                  terminal::Percent(tally.guesser_wins, tally.games),
                  pairing.has_chance ? RateIntervalText(pairing.IntervalOf(tally)) : "",
                  mean ? absl::StrFormat("%.2f", *mean) : "-"},
                 terminal::Bar(tally.win_rate().value_or(0), tally.win_rate().value_or(0)));
  };
  for (const auto& [length, tally] : pairing.by_length) add_row(absl::StrCat(length), tally);
  if (pairing.by_length.size() > 1) add_row("all", pairing.total);
  table.Print();
}

void PrintMissesNeeded(const referee::PairingTally& pairing) {
  int most = 1;
  for (const auto& [length, tally] : pairing.by_length) {
    most = std::max(most, tally.misses_needed.value_or(0));
  }
  terminal::Table table({{"Length"}, {"Winner", terminal::Table::Align::kLeft}, {"Misses needed"}});
  for (const auto& [length, tally] : pairing.by_length) {
    const char* winner = tally.guesser_wins > 0 ? "guesser" : "chooser";
    table.AddRow(
        {absl::StrCat(length), absl::StrCat(winner, tally.forfeits() > 0 ? ", by forfeit" : ""),
         tally.misses_needed ? absl::StrCat(*tally.misses_needed) : "-"},
        terminal::Bar(static_cast<double>(tally.misses_needed.value_or(0)) / most,
                      static_cast<double>(tally.guesser_wins)));
  }
  if (pairing.by_length.size() > 1) {
    table.AddRow({"all", "", absl::StrCat(pairing.total.misses_needed.value_or(0))});
  }
  table.Print();
  terminal::Say("The misses needed are those made when there is no limit.");
}

}  // namespace

void PrintMatchText(const referee::MatchResult& result, bool by_length) {
  for (const std::string& paragraph : VerdictOn(result)) {
    terminal::SayEach(terminal::Wrap(paragraph, kVerdictColumns));
    terminal::Say();
  }
  terminal::Say(SettingsOf(result));
  const bool several = result.pairings.size() > 1;
  if (several) {
    for (const referee::Ranking& ranking : referee::RankingsOf(result))
      PrintTextTable(StandingsTable(ranking));
    PrintTextTable(ComparisonsTable(result));
  }
  for (const referee::PairingTally& pairing : result.pairings) {
    terminal::Say();
    terminal::Say(absl::StrCat(pairing.chooser, " against ", pairing.guesser));
    if ((by_length || !several) && pairing.total.games > 0)
      (pairing.total.misses_needed ? PrintMissesNeeded : PrintRates)(pairing);
    terminal::SayEach(NotesOn(pairing));
    PrintTextTable(WorstMovesTable(pairing));
  }
}

void PrintWatchedMove(const std::string& title, const referee::RefereedGame& game,
                      std::ostream& out) {
  const rules::Position& position = game.position();
  const referee::GameResult& result = game.result();
  const bool forfeited = game.over() && result.forfeited();
  const bool answered =
      !position.guessed().empty() && !game.last_guess_was_illegal() &&
      (!forfeited || result.loser == api::Side::kChooser) &&
      position.alphabet().Spell(position.guessed_in_order().back()) == game.guess();
  if (position.guessed().size() == (answered ? 1 : 0)) {
    out << title << ", game " << game.scheduled().index + 1 << '\n';
  }
  if (answered) {
    const bool missed = position.missed().contains(position.guessed_in_order().back());
    out << absl::StrFormat("  %s %-4s  %s  %s left\n", game.guess(), missed ? "miss" : "hit",
                           position.pattern(), base::Counted(game.misses_left(), "miss", "misses"));
  }
  if (game.over()) {
    out << "  " << referee::NameOf(result.ending) << ": "
        << (forfeited ? result.reason : words::Masked(result.word)) << "\n\n";
  }
  out.flush();
}

}  // namespace hangman::reports
