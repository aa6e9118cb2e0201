#include "cli_client/referee/comparison.h"

#include <algorithm>
#include <tuple>

namespace hangman::referee {
namespace {

Difference DifferenceIn(const Sample& sample) {
  return {.mean = sample.mean(), .interval = sample.SignFlipInterval(), .p = sample.SignFlipP()};
}

Comparison CompareTwo(const PairingTally& first, const PairingTally& second, api::Side side,
                      bool until_decided) {
  Comparison comparison = {.first = &first, .second = &second};
  Sample misses;
  Sample regret;
  for (size_t i = 0; i < std::min(first.scores.size(), second.scores.size()); ++i) {
    const GameScore& a = first.scores[i];
    const GameScore& b = second.scores[i];
    if (!a.played || !b.played) continue;
    ++comparison.games;
    if (a.won != b.won)
      ++(a.won == (side == api::Side::kGuesser) ? comparison.only_first : comparison.only_second);
    misses.Add(a.misses - b.misses);
    regret.Add(a.regret - b.regret);
  }
  const auto [games, ahead, behind] =
      std::tuple(comparison.games, comparison.only_first, comparison.only_second);
  if (games == 0) return comparison;

  comparison.wins.mean = static_cast<double>(ahead - behind) / static_cast<double>(games);
  if (until_decided) {
    comparison.wins.p = SequentialP(ahead, behind);
    return comparison;
  }
  comparison.wins.p = McNemarP(ahead, behind);
  comparison.wins.interval = LeadInterval(ahead, behind, games);
  comparison.misses = DifferenceIn(misses);
  if (side == api::Side::kGuesser && first.regret && second.regret)
    comparison.regret = DifferenceIn(regret);
  return comparison;
}

void CorrectTogether(std::span<Difference* const> family) {
  std::vector<double> p_values;
  for (const Difference* difference : family) p_values.push_back(difference->p);
  for (size_t i = 0; const double corrected : CorrectForMany(p_values))
    family[i++]->corrected_p = corrected;
}

}  // namespace

std::vector<Comparison> Compare(std::span<const Rivals> groups, api::Side side,
                                bool until_decided) {
  std::vector<Comparison> comparisons;
  for (const Rivals& rivals : groups) {
    if (!AnyHasChance(rivals)) continue;
    for (size_t i = 0; i < rivals.size(); ++i) {
      for (const PairingTally* second : std::span(rivals).subspan(i + 1)) {
        if (rivals[i]->cut_short() || second->cut_short()) continue;
        const Comparison comparison = CompareTwo(*rivals[i], *second, side, until_decided);
        if (comparison.games > 0) comparisons.push_back(comparison);
      }
    }
  }
  std::vector<Difference*> wins;
  std::vector<Difference*> misses;
  std::vector<Difference*> regrets;
  for (Comparison& comparison : comparisons) {
    wins.push_back(&comparison.wins);
    if (comparison.misses) misses.push_back(&*comparison.misses);
    if (comparison.regret) regrets.push_back(&*comparison.regret);
  }
  for (const auto& family : {wins, misses, regrets}) CorrectTogether(family);
  return comparisons;
}

}  // namespace hangman::referee
