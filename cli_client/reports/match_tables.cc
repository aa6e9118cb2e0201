#include "cli_client/reports/match_tables.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/reports/match_figures.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"

namespace hangman::reports {
namespace {

std::string TimeText(double nanoseconds) {
  if (nanoseconds < 1e6) return absl::StrFormat("%.1f us", nanoseconds / 1e3);
  if (nanoseconds < 1e9) return absl::StrFormat("%.1f ms", nanoseconds / 1e6);
  return absl::StrFormat("%.1f s", nanoseconds / 1e9);
}

void NoteFaults(const referee::PairingTally& pairing, std::vector<std::string>& notes) {
  if (pairing.total.forfeits() > 0) {
    notes.push_back(base::Counted(pairing.total.forfeits(), "forfeit") +
                    ". The first of each kind:");
  }
  for (const auto& [kind, game] : pairing.first_forfeits)
    notes.push_back("  " + referee::DescribeForfeit(game));
  if (!pairing.first_replay_forfeit.empty())
    notes.push_back("With no limit on the misses: " + pairing.first_replay_forfeit);
  if (pairing.illegal_moves > pairing.total.forfeits_by[static_cast<size_t>(api::Side::kGuesser)]) {
    notes.push_back(
        absl::StrCat(base::Counted(pairing.illegal_moves, "illegal guess", "illegal guesses"),
                     ". The first: ", pairing.first_illegal));
  }
  if (!pairing.ended_early.empty()) {
    notes.push_back(pairing.complete()
                        ? "Every game was played, but then: " + pairing.ended_early
                        : absl::StrCat("Ended after ", base::Grouped(pairing.total.games), " of ",
                                       base::Counted(pairing.scheduled, "game"), ": ",
                                       pairing.ended_early));
  }
  if (pairing.limited_moves > 0) {
    notes.push_back(absl::StrCat("A search hit its limit in ",
                                 base::Counted(pairing.limited_moves, "move"),
                                 ", so a rerun may differ."));
  }
  if (pairing.regret && pairing.regret->estimated_moves > 0) {
    notes.push_back(absl::StrCat("The regret of ",
                                 base::Counted(pairing.regret->estimated_moves, "move"),
                                 " is an estimate, because a search hit its limit."));
  }
}

}  // namespace

std::string SettingsOf(const referee::MatchResult& result) {
  return absl::StrCat("Dictionary ", base::Quote(result.dictionary), ", ",
                      base::Counted(result.misses, "miss", "misses"), ", seed ", result.seed);
}

TextTable StandingsTable(const referee::Ranking& ranking) {
  const api::Side side = ranking.side;
  const referee::PairingTally& leader = *ranking.pairings.front();
  const bool has_chance = referee::AnyHasChance(ranking.pairings);
  const bool has_regret = std::ranges::all_of(
      ranking.pairings, [](const auto* pairing) { return pairing->regret.has_value(); });
  TextTable table = {.headings = {"Against " + ranking.opponent(), "Games", "Wins", "Win rate"}};
  if (has_chance) table.headings.emplace_back("95% interval");
  table.headings.emplace_back(leader.total.misses_needed ? "Misses needed" : "Misses");
  if (has_regret) table.headings.emplace_back("Regret");
  for (const referee::PairingTally* pairing : ranking.pairings) {
    const referee::Tally& total = pairing->total;
    if (total.games == 0) continue;
    const int64_t wins = total.WinsOf(side);
    std::vector<std::string> row = {pairing->NameOf(side), base::Grouped(total.games),
                                    base::Grouped(wins), terminal::Percent(wins, total.games)};
    if (has_chance) row.push_back(RateIntervalText(referee::WilsonInterval(wins, total.games)));
    row.push_back(total.misses_needed ? absl::StrCat(*total.misses_needed)
                                      : absl::StrFormat("%.2f", total.mean_misses().value_or(0)));
    if (has_regret && pairing->regret)
      row.push_back(absl::StrFormat("%.2f", pairing->regret->mean() * 100));
    table.rows.push_back(row);
  }
  if (!leader.complete()) table.note = "It ended early, so it is not ranked.";
  return table;
}

TextTable ComparisonsTable(const referee::MatchResult& result) {
  const api::Side side = result.compared_side();
  const std::vector<referee::Comparison> comparisons = result.Comparisons(side);
  // The verdict gives a single one in full.
  if (comparisons.size() < 2) return {};
  TextTable table = {.headings = {"Against", "Ahead", "Behind", "Points", "p"},
                     .name_columns = 3,
                     .note = absl::StrCat("Each figure is the first player's less the second's. * "
                                          "marks p < 0.05, after correcting for ",
                                          comparisons.size(), " comparisons.")};
  if (!result.until_decided) table.headings.emplace_back("Misses");
  const bool has_regret = std::ranges::any_of(
      comparisons, [](const auto& comparison) { return comparison.regret.has_value(); });
  if (has_regret) table.headings.emplace_back("Regret");
  for (const referee::Comparison& comparison : comparisons) {
    const bool swapped = comparison.wins.mean < 0;
    const auto cell = [&](const std::optional<referee::Difference>& difference,
                          double scale) -> std::string {
      if (!difference) return "-";
      return absl::StrFormat("%+.2f%s", (difference->mean * (swapped ? -scale : scale)) + 0.0,
                             difference->significant() ? "*" : " ");
    };
    std::vector<std::string> row = {comparison.first->NameOf(api::Other(side)),
                                    comparison.first->NameOf(side), comparison.second->NameOf(side),
                                    cell(comparison.wins, 100),
                                    PValueText(comparison.wins.corrected_p)};
    if (swapped) std::swap(row[1], row[2]);
    if (!result.until_decided) row.push_back(cell(comparison.misses, 1));
    if (has_regret) row.push_back(cell(comparison.regret, 100));
    table.rows.push_back(row);
  }
  return table;
}

TextTable WorstMovesTable(const referee::PairingTally& pairing) {
  if (!pairing.regret) return {};
  TextTable table = {
      .headings = {"Worst moves", "Missed", "Misses left", "Played", "Better", "Cost", "Times"},
      .name_columns = 2,
      .note = "The cost is in points of winning chance."};
  for (const referee::PricedMove& move : pairing.regret->worst) {
    table.rows.push_back({move.pattern, move.missed, absl::StrCat(move.misses_left),
                          move.letter.empty() ? "illegal" : move.letter, move.better,
                          absl::StrFormat("%.1f", move.regret * 100), base::Grouped(move.times)});
  }
  return table;
}

std::vector<std::string> NotesOn(const referee::PairingTally& pairing) {
  std::vector<std::string> notes;
  std::string hardest;
  for (const referee::HardWord& hard : pairing.hardest) {
    if (base::Decode(hardest + hard.word).size() > 62) break;
    absl::StrAppend(&hardest, " ", words::Masked(hard.word));
  }
  if (!hardest.empty()) notes.push_back("Hardest words:" + hardest);
  std::vector<std::string> times;
  for (size_t side = 0; const referee::Latency& latency : pairing.latency) {
    const char* name = api::kSideNames[side++];
    if (latency.moves == 0) continue;
    times.push_back(absl::StrCat(
        name, " ",
        TimeText(static_cast<double>(latency.total_ns) / static_cast<double>(latency.moves)),
        " (max ", TimeText(static_cast<double>(latency.slowest_ns)), ")"));
  }
  if (!times.empty()) notes.push_back("Per move: " + absl::StrJoin(times, ", "));
  NoteFaults(pairing, notes);
  return notes;
}

}  // namespace hangman::reports
