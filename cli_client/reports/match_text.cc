// A match's report for people.

#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

std::string IntervalText(const std::optional<Interval>& interval) {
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

void PrintRates(const PairingTally& pairing) {
  Table table({{"Length"},
               {"Games"},
               {"Guesser wins"},
               {"Win rate"},
               {pairing.has_chance ? "95% interval" : ""},
               {"Misses"}});
  const auto add_row = [&](const std::string& length, const Tally& tally) {
    const std::optional<double> mean = tally.mean_misses();
    table.AddRow({length, Grouped(tally.games), Grouped(tally.guesser_wins),
                  Percent(tally.guesser_wins, tally.finished()),
                  pairing.has_chance ? IntervalText(pairing.IntervalOf(tally)) : "",
                  mean ? absl::StrFormat("%.2f", *mean) : "-"},
                 Bar(tally.win_rate().value_or(0), tally.win_rate().value_or(0)));
  };
  for (const auto& [length, tally] : pairing.by_length) add_row(absl::StrCat(length), tally);
  if (pairing.by_length.size() > 1) add_row("all", pairing.total);
  table.Print();
}

void PrintMissesNeeded(const PairingTally& pairing) {
  int most = 1;
  for (const auto& [length, tally] : pairing.by_length) {
    most = std::max(most, tally.misses_needed.value_or(0));
  }
  Table table({{"Length"}, {"Winner", Table::Align::kLeft}, {"Misses needed"}});
  for (const auto& [length, tally] : pairing.by_length) {
    const char* winner = tally.guesser_wins > 0 ? "guesser" : "chooser";
    table.AddRow({absl::StrCat(length), tally.forfeits > 0 ? "forfeit" : winner,
                  tally.misses_needed ? absl::StrCat(*tally.misses_needed) : "-"},
                 Bar(static_cast<double>(tally.misses_needed.value_or(0)) / most,
                     static_cast<double>(tally.guesser_wins)));
  }
  if (pairing.by_length.size() > 1) {
    table.AddRow({"all", "", absl::StrCat(pairing.total.misses_needed.value_or(0))});
  }
  table.Print();
  Say("No chance is involved. Misses needed: those made when there is no limit.");
}

void PrintFaults(const PairingTally& pairing) {
  if (pairing.total.forfeits > 0) {
    Say(absl::StrCat(Counted(pairing.total.forfeits, "forfeit"),
                     ", left out of the rates. The first of each kind:"));
  }
  for (const auto& [kind, game] : pairing.first_forfeits) Say("  " + DescribeForfeit(game));
  if (!pairing.ended_early.empty()) {
    Say(absl::StrCat("Ended after ", Grouped(pairing.total.games), " of ",
                     Counted(pairing.scheduled, "game"), ": ", pairing.ended_early));
  }
  if (pairing.limited_moves > 0) {
    Say(absl::StrCat("A search hit its limit in ", Counted(pairing.limited_moves, "move"),
                     ", so a rerun may differ."));
  }
}

void PrintPairing(const PairingTally& pairing) {
  Say();
  Say(absl::StrCat(pairing.chooser, " against ", pairing.guesser));
  if (pairing.total.misses_needed) {
    PrintMissesNeeded(pairing);
  } else if (pairing.total.games > 0) {
    PrintRates(pairing);
  }
  std::string hardest;
  for (const HardWord& hard : pairing.hardest) {
    if (Decode(hardest + hard.word).size() > 62) break;
    absl::StrAppend(&hardest, " ", hard.word);
  }
  if (!hardest.empty()) Say("Hardest words:" + hardest);
  std::vector<std::string> times;
  for (size_t side = 0; const Latency& latency : pairing.latency) {
    const char* name = kSideNames[side++];
    if (latency.moves == 0) continue;
    times.push_back(absl::StrCat(
        name, " ",
        TimeText(static_cast<double>(latency.total_ns) / static_cast<double>(latency.moves)),
        " (max ", TimeText(static_cast<double>(latency.slowest_ns)), ")"));
  }
  if (!times.empty()) Say("Per move: " + absl::StrJoin(times, ", "));
  PrintFaults(pairing);
}

std::string CrossCell(const PairingTally& pairing) {
  const Tally& total = pairing.total;
  std::string cell = Percent(total.guesser_wins, total.finished());
  if (total.misses_needed) {
    cell = absl::StrCat(total.guesser_wins, "/", total.games, ", needs ", *total.misses_needed);
  }
  return total.forfeits > 0 || !pairing.ended_early.empty() ? cell + " *" : cell;
}

void PrintCrossTable(const MatchResult& result) {
  std::vector<Table::Heading> headings = {{"Guesser wins", Table::Align::kLeft}};
  for (size_t i = 0; i < result.guessers; ++i) headings.push_back({result.pairings[i].guesser});
  Table table(headings);
  bool any_mark = false;
  for (const std::span<const PairingTally> row : result.Rows()) {
    std::vector<std::string> cells = {row.front().chooser};
    for (const PairingTally& pairing : row) {
      cells.push_back(CrossCell(pairing));
      any_mark = any_mark || cells.back().ends_with('*');
    }
    table.AddRow(cells);
  }
  Say();
  table.Print();
  if (any_mark) Say("* with forfeits, or ended early");
}

void PrintComparison(const Comparison& comparison) {
  const std::string p =
      comparison.p < 0.001 ? "p < 0.001" : absl::StrFormat("p = %.3f", comparison.p);
  const PairingTally& better =
      comparison.only_first > comparison.only_second ? *comparison.first : *comparison.second;
  Say();
  Say(absl::StrCat("Of ", Counted(comparison.games, "game"), " against ", better.chooser, ", ",
                   comparison.first->guesser, " alone won ", Grouped(comparison.only_first),
                   " and ", comparison.second->guesser, " alone ", Grouped(comparison.only_second),
                   "."));
  Say(comparison.significant() ? absl::StrCat(better.guesser, " is significantly better (", p, ").")
                               : absl::StrCat("The difference is not significant (", p, ")."));
}

}  // namespace

void PrintMatchTables(const MatchResult& result) {
  Say(absl::StrCat("Dictionary ", Quote(result.dictionary), ", ",
                   Counted(result.misses, "miss", "misses"), ", seed ", result.seed));
  for (const PairingTally& pairing : result.pairings) PrintPairing(pairing);
  if (result.pairings.size() > 1) PrintCrossTable(result);
  for (const Comparison& comparison : result.Comparisons()) PrintComparison(comparison);
}

void PrintWatchedMove(const std::string& title, const RefereedGame& game, std::ostream& out) {
  const Position& position = game.position();
  const GameResult& result = game.result();
  const bool forfeited = game.over() && result.forfeited();
  const bool answered =
      !position.guessed().empty() && (!forfeited || result.loser == Side::kChooser) &&
      position.alphabet().Spell(position.guessed_in_order().back()) == game.guess();
  if (position.guessed().size() == (answered ? 1 : 0)) {
    out << title << ", game " << game.scheduled().index + 1 << '\n';
  }
  if (answered) {
    const bool missed = position.missed().contains(position.guessed_in_order().back());
    out << absl::StrFormat("  %s %-4s  %s  %s left\n", game.guess(), missed ? "miss" : "hit",
                           position.pattern(), Counted(position.misses_left(), "miss", "misses"));
  }
  if (game.over()) {
    out << "  " << NameOf(result.ending) << ": " << (forfeited ? result.reason : result.word)
        << "\n\n";
  }
  out.flush();
}

}  // namespace hangman
