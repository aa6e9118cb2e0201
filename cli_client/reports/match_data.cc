// A match's report for programs and spreadsheets.

#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/referee/journal_format.h"
#include "cli_client/referee/match_result.h"
#include "cli_client/reports/csv.h"
#include "cli_client/reports/match_report.h"
#include "cli_client/reports/match_verdict.h"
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
               {"forfeits", tally.forfeits()},
               {"mean_misses", OrNull(tally.mean_misses())},
               {"win_rate", OrNull(tally.win_rate())},
               {"win_rate_low", interval ? system::Json(interval->low) : system::Json()},
               {"win_rate_high", interval ? system::Json(interval->high) : system::Json()},
               {"misses_needed", OrNull(tally.misses_needed)}});
  return json;
}

// What JSON has beyond the columns of the CSV.
system::Json WithForfeitsBySide(const referee::Tally& tally, system::Json json) {
  for (size_t side = 0; side < api::kSideNames.size(); ++side)
    json[absl::StrCat(api::kSideNames[side], "_forfeits")] = tally.forfeits_by[side];
  return json;
}

system::Json RegretJson(const std::optional<referee::RegretTally>& regret) {
  system::Json json = {{"regret", nullptr},
                       {"regret_low", nullptr},
                       {"regret_high", nullptr},
                       {"estimated_moves", 0},
                       {"worst_moves", system::Json::array()}};
  if (!regret || regret->games.empty()) return json;
  json.update({{"regret", regret->mean()},
               {"regret_low", regret->interval().low},
               {"regret_high", regret->interval().high},
               {"estimated_moves", regret->estimated_moves}});
  for (const referee::PricedMove& move : regret->worst) {
    json["worst_moves"].push_back(
        {{"pattern", move.pattern},
         {"missed", move.missed},
         {"misses_left", move.misses_left},
         {"letter", move.letter.empty() ? system::Json() : system::Json(move.letter)},
         {"better", move.better},
         {"candidates", move.candidates},
         {"regret", move.regret},
         {"times", move.times}});
  }
  return json;
}

system::Json DifferenceJson(const std::optional<referee::Difference>& difference) {
  if (!difference) return {};
  const std::optional<referee::Interval>& interval = difference->interval;
  return {{"difference", difference->mean},
          {"low", interval ? system::Json(interval->low) : system::Json()},
          {"high", interval ? system::Json(interval->high) : system::Json()},
          {"p_value", difference->p},
          {"p_adjusted", difference->corrected_p},
          {"significant", difference->significant()}};
}

system::Json ComparisonsJson(const referee::MatchResult& result, api::Side side) {
  system::Json list = system::Json::array();
  for (const referee::Comparison& comparison : result.Comparisons(side)) {
    system::Json json = {
        {api::NameOf(api::Other(side)), comparison.first->NameOf(api::Other(side))},
        {"first", comparison.first->NameOf(side)},
        {"second", comparison.second->NameOf(side)},
        {"games", comparison.games},
        {"only_first", comparison.only_first},
        {"only_second", comparison.only_second}};
    json.update(DifferenceJson(comparison.wins));
    json["misses"] = DifferenceJson(comparison.misses);
    json["regret"] = DifferenceJson(comparison.regret);
    list.push_back(json);
  }
  return list;
}

system::Json LatencyJson(const referee::Latency& latency) {
  if (latency.moves == 0) return {};
  return {
      {"moves", latency.moves},
      {"mean_ms", static_cast<double>(latency.total_ns) / static_cast<double>(latency.moves) / 1e6},
      {"max_ms", static_cast<double>(latency.slowest_ns) / 1e6}};
}

system::Json PairingJson(const referee::PairingTally& pairing) {
  system::Json json = WithForfeitsBySide(
      pairing.total, TallyJson(pairing, pairing.total,
                               {{"chooser", pairing.chooser}, {"guesser", pairing.guesser}}));
  json["by_length"] = json["hardest_words"] = json["first_forfeits"] = system::Json::array();
  for (const auto& [length, tally] : pairing.by_length) {
    json["by_length"].push_back(
        WithForfeitsBySide(tally, TallyJson(pairing, tally, {{"length", length}})));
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
  json["illegal_moves"] = pairing.illegal_moves;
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
                       {"comparisons", ComparisonsJson(result, api::Side::kGuesser)},
                       {"chooser_comparisons", ComparisonsJson(result, api::Side::kChooser)},
                       {"verdict", VerdictOn(result)}};
  for (const referee::PairingTally& pairing : result.pairings) {
    json["pairings"].push_back(PairingJson(pairing));
    if (result.prices_moves) json["pairings"].back().update(RegretJson(pairing.regret));
  }
  if (result.until_decided)
    json["decided"] = result.Decided() && !result.Comparisons(result.compared_side()).empty();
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
