#include "cli_client/reports/match_verdict.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "cli_client/referee/ranking.h"
#include "cli_client/reports/match_figures.h"
#include "cli_client/terminal/table.h"
#include "engine/base/text.h"

namespace hangman::reports {
namespace {

std::string ForfeitsIn(const referee::PairingTally& pairing) {
  std::string text;
  for (const api::Side side : {api::Side::kGuesser, api::Side::kChooser}) {
    const int64_t count = pairing.total.forfeits_by[static_cast<size_t>(side)];
    if (count == 0) continue;
    absl::StrAppend(&text, " ", pairing.NameOf(side), " lost ", base::Counted(count, "game"),
                    " to ", pairing.NameOf(api::Other(side)), " by forfeit.");
  }
  return text;
}

std::string VerdictOnOne(const referee::PairingTally& pairing, api::Side side) {
  const referee::Tally& total = pairing.total;
  const std::string& name = pairing.NameOf(side);
  const std::string& opponent = pairing.NameOf(api::Other(side));
  if (!pairing.complete()) {
    return absl::StrCat("There is no verdict on ", name, " against ", opponent,
                        ", which ended after ", base::Grouped(total.games), " of ",
                        base::Counted(pairing.scheduled, "game"), ".");
  }
  if (total.misses_needed) {
    return absl::StrCat(name, " wins at ", total.WinsOf(side), " of ",
                        base::Counted(total.games, "length"), " against ", opponent,
                        ". The guesser needs ",
                        base::Counted(*total.misses_needed, "miss", "misses"), " in all.");
  }
  std::string text =
      absl::StrCat(name, " won ", terminal::Percent(total.WinsOf(side), total.games), " of ",
                   base::Counted(total.games, "game"), " against ", opponent);
  if (pairing.has_chance) {
    absl::StrAppend(&text, " (95% interval ",
                    RateIntervalText(referee::WilsonInterval(total.WinsOf(side), total.games)),
                    ")");
  }
  if (!pairing.regret) return text + ".";
  return absl::StrFormat(
      "%s. The guesser's moves cost it %.2f points of winning chance a game, beside the best play "
      "(95%% interval %s).",
      text, pairing.regret->mean() * 100, IntervalText(pairing.regret->interval(), 100));
}

std::string VerdictWithoutChance(const referee::Ranking& ranking) {
  const referee::PairingTally& leader = *ranking.pairings[0];
  const referee::PairingTally& next = *ranking.pairings[1];
  const api::Side side = ranking.side;
  const bool by_need = leader.total.misses_needed.has_value();
  const auto misses = [](const referee::Tally& total) {
    return total.misses_needed ? *total.misses_needed : total.misses;
  };
  return absl::StrCat(
      "Against ", ranking.opponent(), ", ", leader.NameOf(side),
      referee::IsAhead(leader, next, side) ? " is ahead of " : " is level with ", next.NameOf(side),
      ranking.pairings.size() > 2 ? ", the next best" : "", ": ",
      base::Counted(leader.total.WinsOf(side), "win"), " to ", next.total.WinsOf(side), " in ",
      base::Counted(leader.total.games, by_need ? "length" : "game"), ", and ",
      base::Counted(misses(leader.total), "miss", "misses"), by_need ? " needed" : "", " to ",
      misses(next.total), ". No chance is involved.");
}

// Such as "(95% interval 1.20 to 3.00, p < 0.001)", for the size of the difference.
std::string Evidence(const referee::Difference& difference, double scale) {
  const std::string p = PValueText(difference.corrected_p);
  std::string interval;
  if (const std::optional<referee::Interval>& ends = difference.interval) {
    const referee::Interval size =
        difference.mean < 0 ? referee::Interval{.low = -ends->high, .high = -ends->low} : *ends;
    interval = absl::StrCat("95% interval ", IntervalText(size, scale), ", ");
  }
  return absl::StrCat("(", interval, p.starts_with('<') ? "p " : "p = ", p, ")");
}

// What the misses and the regret show, if anything.
std::string FinerDifferences(const referee::Comparison& comparison, api::Side side) {
  const auto lower = [&](const referee::Difference& difference) {
    return (difference.mean < 0 ? comparison.first : comparison.second)->NameOf(side);
  };
  std::string text;
  if (const auto& regret = comparison.regret; regret && regret->significant()) {
    absl::StrAppendFormat(&text, " %s has less regret, by %.2f points a game %s.", lower(*regret),
                          std::abs(regret->mean) * 100, Evidence(*regret, 100));
  }
  if (const auto& misses = comparison.misses; misses && misses->significant()) {
    absl::StrAppendFormat(&text, " %s %s %.2f fewer misses a game %s.", lower(*misses),
                          side == api::Side::kGuesser ? "makes" : "forces", std::abs(misses->mean),
                          Evidence(*misses, 1));
  }
  return text;
}

std::string VerdictWithChance(const referee::Ranking& ranking,
                              std::span<const referee::Comparison> comparisons) {
  const api::Side side = ranking.side;
  const referee::PairingTally* leader = ranking.pairings[0];
  const auto against = [&](const referee::PairingTally* other) -> const referee::Comparison& {
    return *std::ranges::find_if(comparisons, [&](const referee::Comparison& comparison) {
      return std::minmax(comparison.first, comparison.second) == std::minmax(leader, other);
    });
  };
  std::vector<std::string> unbeaten;
  for (const referee::PairingTally* other : std::span(ranking.pairings).subspan(1)) {
    if (!against(other).wins.significant()) unbeaten.push_back(other->NameOf(side));
  }
  const std::string& name = leader->NameOf(side);
  const std::string& next = ranking.pairings[1]->NameOf(side);
  std::string claim = ranking.pairings.size() == 2
                          ? absl::StrCat(name, " is better than ", next)
                          : absl::StrCat(name, " is the best of the ", ranking.pairings.size());
  if (!unbeaten.empty()) {
    claim = absl::StrCat("this match does not show that ", name, " wins more than ",
                         absl::StrJoin(unbeaten, " or "));
  }
  const referee::Comparison& closest = against(ranking.pairings[1]);
  return absl::StrFormat(
      "Against %s, %s. In %s it won %s to %s's %s, %s %s.%s", ranking.opponent(), claim,
      base::Counted(closest.games, "game"),
      terminal::Percent(leader->total.WinsOf(side), closest.games), next,
      terminal::Percent(ranking.pairings[1]->total.WinsOf(side), closest.games),
      closest.wins.mean == 0
          ? "which is no lead"
          : absl::StrFormat("a lead of %.2f points", std::abs(closest.wins.mean) * 100),
      Evidence(closest.wins, 100), FinerDifferences(closest, side));
}

bool PlayedOtherGames(const referee::MatchResult& result) {
  return std::ranges::any_of(result.RivalsOn(result.compared_side()),
                             [](const referee::Rivals& rivals) {
                               return std::ranges::any_of(rivals, &referee::PairingTally::paired) &&
                                      !std::ranges::all_of(rivals, &referee::PairingTally::paired);
                             });
}

}  // namespace

std::vector<std::string> VerdictOn(const referee::MatchResult& result) {
  const std::vector<referee::Comparison> comparisons = result.Comparisons(result.compared_side());
  std::vector<std::string> paragraphs;
  for (const referee::Ranking& ranking : referee::RankingsOf(result)) {
    const referee::PairingTally& leader = *ranking.pairings.front();
    if (ranking.pairings.size() == 1) {
      paragraphs.push_back(VerdictOnOne(leader, ranking.side));
    } else {
      paragraphs.push_back(referee::AnyHasChance(ranking.pairings)
                               ? VerdictWithChance(ranking, comparisons)
                               : VerdictWithoutChance(ranking));
    }
    for (const referee::PairingTally* pairing : ranking.pairings)
      paragraphs.back() += ForfeitsIn(*pairing);
  }
  if (PlayedOtherGames(result)) {
    paragraphs.emplace_back(
        "A pairing without chance plays once at each length. To compare it with one that has "
        "chance, give --games N.");
  }
  if (result.until_decided && comparisons.empty()) {
    paragraphs.emplace_back(
        "The match stopped, because more games could not tell any two players apart.");
  } else if (result.until_decided) {
    paragraphs.emplace_back(
        result.Decided()
            ? "The match stopped when it was decided. That makes a lead look larger than it is."
            : "The match reached its most games before every comparison was decided.");
  }
  if (result.prices_moves && !std::ranges::all_of(result.pairings, [](const auto& pairing) {
        return pairing.regret.has_value();
      })) {
    paragraphs.emplace_back(
        "Regret is measured only against a chooser that is known to be honest.");
  }
  return paragraphs;
}

}  // namespace hangman::reports
