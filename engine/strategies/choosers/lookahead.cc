#include <algorithm>

#include "engine/search/splitter.h"
#include "engine/strategies/chooser.h"

namespace hangman::strategies {
namespace {

// At each guess ahead, the guesser is taken to play one of this many letters.
constexpr int kLettersAhead = 3;

// Estimates the misses that can be forced in `group`, or returns `enough` if it is that many or
// more. Minimax for `depth` guesses, and from there the guesser is taken to play `coverage`.
int Weigh(search::Splitter& splitter, search::Group group, int depth, int enough,
          search::SearchBudget& budget) {
  if (enough <= 0) return enough;
  if (depth == 0 || group.size() <= 2) {
    return std::min(enough, splitter.MostMissesOfCoverage(group, budget));
  }
  if (!budget.Spend(group.size())) return 0;
  int least = enough;
  for (const words::Letter letter : splitter.Inspect(group).Likeliest(kLettersAhead)) {
    int most = 0;
    for (const search::Family& family : splitter.Split(group, letter)) {
      if (family.cost() + family.size() - 1 <= most) continue;
      most = std::max(
          most, family.cost() + Weigh(splitter, family, depth - 1, least - family.cost(), budget));
      if (most >= least) break;
    }
    least = most;
  }
  return least;
}

Answer KeepHeaviest(const ChooserTurn& turn, search::SearchBudget& budget) {
  const int depth = turn.parameters[0].value;
  const auto index = search::WordIndex::Build(turn.candidates, budget);
  if (index == nullptr) {
    return {.places = turn.candidates.LargestFamily(turn.letter).places, .limit_reached = true};
  }
  search::Splitter splitter(*index);
  search::Families families = splitter.Split(splitter.all(), turn.letter);
  const int misses_left = std::min(turn.position.misses_left(), words::kMaxLetters);
  if (misses_left == 1 && families.front().places.empty()) return {};

  // The estimates tend to be too high, so a family that seems to win by one miss more is safer than
  // one that only just wins. Among families that safe, the largest is kept.
  const int enough = misses_left + 1;
  search::SortLargestFirst(families);
  Answer answer;
  int heaviest = -1;
  for (const search::Family& family : families) {
    if (heaviest == enough || family.cost() + family.size() - 1 <= heaviest) continue;
    const int weight =
        family.cost() + Weigh(splitter, family, depth, enough - family.cost(), budget);
    if (weight > heaviest) answer.places = family.places;
    heaviest = std::max(heaviest, weight);
  }
  return answer;
}

}  // namespace

Chooser LookaheadChooser() {
  return {
      .name = "lookahead",
      .summary = "cheats, and thinks a few guesses ahead",
      .difficulty = "very hard",
      .parameters = {{.name = "depth",
                      .summary = "guesses to look ahead",
                      .value = 2,
                      .lowest = 1,
                      .highest = 6}},
      .honesty = Honesty::kCheats,
      .keep = KeepHeaviest,
  };
}

}  // namespace hangman::strategies
