// A match's report for people.

#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/referee/match_result.h"
#include "cli_client/referee/refereed_game.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"

namespace hangman::reports {
namespace {

std::string IntervalText(const std::optional<referee::Interval>& interval) {
  if (!interval) return "-";
  // Rounded outwards, so that it never looks narrower than it is.
  return absl::StrFormat("%.1f-%.1f%%", std::floor(interval->low * 1000) / 10,
                         std::ceil(interval->high * 1000) / 10);
}

std::string TimeText(double nanoseconds) {
  if (nanoseconds < 1e6) return absl::StrFormat("%.1f us", nanoseconds / 1e3);
  if (nanoseconds < 1e9) return absl::StrFormat("%.1f ms", nanoseconds / 1e6);
  return absl::StrFormat("%.1f s", nanoseconds / 1e9);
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
                  terminal::Percent(tally.guesser_wins, tally.finished()),
                  pairing.has_chance ? IntervalText(pairing.IntervalOf(tally)) : "",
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
    table.AddRow({absl::StrCat(length), tally.forfeits > 0 ? "forfeit" : winner,
                  tally.misses_needed ? absl::StrCat(*tally.misses_needed) : "-"},
                 terminal::Bar(static_cast<double>(tally.misses_needed.value_or(0)) / most,
                               static_cast<double>(tally.guesser_wins)));
  }
  if (pairing.by_length.size() > 1) {
    table.AddRow({"all", "", absl::StrCat(pairing.total.misses_needed.value_or(0))});
  }
  table.Print();
  terminal::Say("No chance is involved. Misses needed: those made when there is no limit.");
}

void PrintFaults(const referee::PairingTally& pairing) {
  if (pairing.total.forfeits > 0) {
    terminal::Say(absl::StrCat(base::Counted(pairing.total.forfeits, "forfeit"),
                               ", left out of the rates. The first of each kind:"));
  }
  for (const auto& [kind, game] : pairing.first_forfeits)
    terminal::Say("  " + referee::DescribeForfeit(game));
  if (!pairing.ended_early.empty() && pairing.total.games == pairing.scheduled) {
    terminal::Say("Every game was played, but then: " + pairing.ended_early);
  } else if (!pairing.ended_early.empty()) {
    terminal::Say(absl::StrCat("Ended after ", base::Grouped(pairing.total.games), " of ",
                               base::Counted(pairing.scheduled, "game"), ": ",
                               pairing.ended_early));
  }
  if (pairing.limited_moves > 0) {
    terminal::Say(absl::StrCat("A search hit its limit in ",
                               base::Counted(pairing.limited_moves, "move"),
                               ", so a rerun may differ."));
  }
}

void PrintPairing(const referee::PairingTally& pairing) {
  terminal::Say();
  terminal::Say(absl::StrCat(pairing.chooser, " against ", pairing.guesser));
  if (pairing.total.misses_needed) {
    PrintMissesNeeded(pairing);
  } else if (pairing.total.games > 0) {
    PrintRates(pairing);
  }
  std::string hardest;
  for (const referee::HardWord& hard : pairing.hardest) {
    if (base::Decode(hardest + hard.word).size() > 62) break;
    absl::StrAppend(&hardest, " ", words::Masked(hard.word));
  }
  if (!hardest.empty()) terminal::Say("Hardest words:" + hardest);
  std::vector<std::string> times;
  for (size_t side = 0; const referee::Latency& latency : pairing.latency) {
    const char* name = api::kSideNames[side++];
    if (latency.moves == 0) continue;
    times.push_back(absl::StrCat(
        name, " ",
        TimeText(static_cast<double>(latency.total_ns) / static_cast<double>(latency.moves)),
        " (max ", TimeText(static_cast<double>(latency.slowest_ns)), ")"));
  }
  if (!times.empty()) terminal::Say("Per move: " + absl::StrJoin(times, ", "));
  PrintFaults(pairing);
}

std::string CrossCell(const referee::PairingTally& pairing) {
  const referee::Tally& total = pairing.total;
  std::string cell = terminal::Percent(total.guesser_wins, total.finished());
  if (total.misses_needed) {
    cell = absl::StrCat(total.guesser_wins, "/", total.games, ", needs ", *total.misses_needed);
  }
  return total.forfeits > 0 || !pairing.ended_early.empty() ? cell + " *" : cell;
}

void PrintCrossTable(const referee::MatchResult& result) {
  std::vector<terminal::Table::Heading> headings = {
      {"Guesser wins", terminal::Table::Align::kLeft}};
  for (size_t i = 0; i < result.guessers; ++i) headings.push_back({result.pairings[i].guesser});
  terminal::Table table(headings);
  bool any_mark = false;
  for (const std::span<const referee::PairingTally> row : result.Rows()) {
    std::vector<std::string> cells = {row.front().chooser};
    for (const referee::PairingTally& pairing : row) {
      cells.push_back(CrossCell(pairing));
      any_mark = any_mark || cells.back().ends_with('*');
    }
    table.AddRow(cells);
  }
  terminal::Say();
  table.Print();
  if (any_mark) terminal::Say("* with forfeits, or ended early");
}

void PrintComparison(const referee::Comparison& comparison) {
  const std::string p =
      comparison.p < 0.001 ? "p < 0.001" : absl::StrFormat("p = %.3f", comparison.p);
  const referee::PairingTally& better =
      comparison.only_first > comparison.only_second ? *comparison.first : *comparison.second;
  terminal::Say();
  terminal::Say(absl::StrCat(
      "Of ", base::Counted(comparison.games, "game"), " against ", better.chooser, ", ",
      comparison.first->guesser, " alone won ", base::Grouped(comparison.only_first), " and ",
      comparison.second->guesser, " alone ", base::Grouped(comparison.only_second), "."));
  terminal::Say(comparison.significant()
                    ? absl::StrCat(better.guesser, " is significantly better (", p, ").")
                    : absl::StrCat("The difference is not significant (", p, ")."));
}

}  // namespace

void PrintMatchTables(const referee::MatchResult& result) {
  terminal::Say(absl::StrCat("Dictionary ", base::Quote(result.dictionary), ", ",
                             base::Counted(result.misses, "miss", "misses"), ", seed ",
                             result.seed));
  for (const referee::PairingTally& pairing : result.pairings) PrintPairing(pairing);
  if (result.pairings.size() > 1) PrintCrossTable(result);
  for (const referee::Comparison& comparison : result.Comparisons()) PrintComparison(comparison);
}

void PrintWatchedMove(const std::string& title, const referee::RefereedGame& game,
                      std::ostream& out) {
  const rules::Position& position = game.position();
  const referee::GameResult& result = game.result();
  const bool forfeited = game.over() && result.forfeited();
  const bool answered =
      !position.guessed().empty() && (!forfeited || result.loser == api::Side::kChooser) &&
      position.alphabet().Spell(position.guessed_in_order().back()) == game.guess();
  if (position.guessed().size() == (answered ? 1 : 0)) {
    out << title << ", game " << game.scheduled().index + 1 << '\n';
  }
  if (answered) {
    const bool missed = position.missed().contains(position.guessed_in_order().back());
    out << absl::StrFormat("  %s %-4s  %s  %s left\n", game.guess(), missed ? "miss" : "hit",
                           position.pattern(),
                           base::Counted(position.misses_left(), "miss", "misses"));
  }
  if (game.over()) {
    out << "  " << referee::NameOf(result.ending) << ": "
        << (forfeited ? result.reason : words::Masked(result.word)) << "\n\n";
  }
  out.flush();
}

}  // namespace hangman::reports
