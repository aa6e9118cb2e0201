// A match's report for programs and spreadsheets.

#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/referee/journal_format.h"
#include "cli_client/referee/match_result.h"
#include "cli_client/reports/csv.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/terminal/console.h"

namespace hangman::reports {
namespace {

template <typename Value>
system::Json OrNull(const std::optional<Value>& value) {
  return value ? system::Json(*value) : system::Json();
}

system::Json TallyJson(const referee::PairingTally& pairing, const referee::Tally& tally,
                       system::Json json) {
  const std::optional<referee::Interval> interval = pairing.IntervalOf(tally);
  json.update({{"games", tally.games},
               {"guesser_wins", tally.guesser_wins},
               {"chooser_wins", tally.chooser_wins},
               {"forfeits", tally.forfeits},
               {"mean_misses", OrNull(tally.mean_misses())},
               {"win_rate", OrNull(tally.win_rate())},
               {"win_rate_low", interval ? system::Json(interval->low) : system::Json()},
               {"win_rate_high", interval ? system::Json(interval->high) : system::Json()},
               {"misses_needed", OrNull(tally.misses_needed)}});
  return json;
}

system::Json LatencyJson(const referee::Latency& latency) {
  if (latency.moves == 0) return {};
  return {
      {"moves", latency.moves},
      {"mean_ms", static_cast<double>(latency.total_ns) / static_cast<double>(latency.moves) / 1e6},
      {"max_ms", static_cast<double>(latency.slowest_ns) / 1e6}};
}

system::Json PairingJson(const referee::PairingTally& pairing) {
  system::Json json = TallyJson(pairing, pairing.total,
                                {{"chooser", pairing.chooser}, {"guesser", pairing.guesser}});
  json["by_length"] = json["hardest_words"] = json["first_forfeits"] = system::Json::array();
  for (const auto& [length, tally] : pairing.by_length) {
    json["by_length"].push_back(TallyJson(pairing, tally, {{"length", length}}));
  }
  for (const referee::HardWord& hard : pairing.hardest) {
    json["hardest_words"].push_back({{"word", hard.word}, {"misses", hard.misses}});
  }
  for (const auto& [kind, game] : pairing.first_forfeits) {
    system::Json forfeit = referee::ResultToJson(game);
    forfeit.erase("latency");
    json["first_forfeits"].push_back(forfeit);
  }
  for (size_t i = 0; i < referee::kEndingNames.size(); ++i)
    json["endings"][referee::kEndingNames[i]] = pairing.endings[i];
  for (size_t i = 0; i < api::kSideNames.size(); ++i) {
    json["latency"][api::kSideNames[i]] = LatencyJson(pairing.latency[i]);
  }
  json["has_chance"] = pairing.has_chance;
  json["limited_moves"] = pairing.limited_moves;
  json["ended_early"] =
      pairing.ended_early.empty() ? system::Json() : system::Json(pairing.ended_early);
  return json;
}

}  // namespace

void PrintMatchJson(const referee::MatchResult& result) {
  system::Json json = {{"seed", result.seed},
                       {"dictionary", result.dictionary},
                       {"fingerprint", result.fingerprint},
                       {"misses", result.misses},
                       {"pairings", system::Json::array()},
                       {"comparisons", system::Json::array()}};
  for (const referee::PairingTally& pairing : result.pairings)
    json["pairings"].push_back(PairingJson(pairing));
  for (const referee::Comparison& comparison : result.Comparisons()) {
    json["comparisons"].push_back({{"chooser", comparison.first->chooser},
                                   {"first", comparison.first->guesser},
                                   {"second", comparison.second->guesser},
                                   {"games", comparison.games},
                                   {"only_first", comparison.only_first},
                                   {"only_second", comparison.only_second},
                                   {"p_value", comparison.p},
                                   {"significant", comparison.significant()}});
  }
  terminal::SayJson(json);
}

void PrintMatchCsv(const referee::MatchResult& result) {
  bool has_heading = false;
  const auto print_row = [&](const referee::PairingTally& pairing, const system::Json& length,
                             const referee::Tally& tally) {
    const system::Json row = TallyJson(pairing, tally,
                                       {{"seed", result.seed},
                                        {"chooser", pairing.chooser},
                                        {"guesser", pairing.guesser},
                                        {"length", length}});
    std::vector<std::string> names;
    std::vector<std::string> cells;
    for (const auto& [name, value] : row.items()) {
      names.push_back(name);
      cells.push_back(value.is_number() ? value.dump() : "");
      if (value.is_string()) cells.back() = CsvCell(value.get<std::string>());
    }
    if (!std::exchange(has_heading, true)) terminal::Say(absl::StrJoin(names, ","));
    terminal::Say(absl::StrJoin(cells, ","));
  };
  for (const referee::PairingTally& pairing : result.pairings) {
    for (const auto& [length, tally] : pairing.by_length) print_row(pairing, length, tally);
    print_row(pairing, "all", pairing.total);
  }
}

}  // namespace hangman::reports
