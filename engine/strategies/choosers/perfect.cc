#include <algorithm>
#include <optional>

#include "engine/search/solver.h"
#include "engine/strategies/chooser.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

// Nothing if the search runs into a limit.
std::optional<words::Places> SolveFamilies(const ChooserTurn& turn, search::SearchBudget& budget) {
  const auto index = search::WordIndex::Build(turn.candidates, budget);
  if (index == nullptr) return std::nullopt;
  search::ExactSearch search(*index, budget);
  search::Families families = search.splitter.Split(search.splitter.all(), turn.letter);
  if (families.size() == 1) return families.front().places;
  const int affordable = std::min(turn.position.misses_left(), words::kMaxLetters) - 1;
  if (affordable == 0 && families.front().places.empty()) return words::Places();

  // 1. The largest family that wins.
  search::SortLargestFirst(families);
  for (const search::Family& family : families) {
    const std::optional<bool> guesser_wins =
        search.solver.CanWin(family, affordable - family.cost());
    if (!guesser_wins) return std::nullopt;
    if (!*guesser_wins) return family.places;
  }

  // 2. If none wins, the family that forces the most misses, so that the smallest slip loses.
  words::Places kept = families.front().places;
  int most = 0;
  for (const search::Family& family : families) {
    for (; most < affordable; ++most) {
      const std::optional<bool> suffices = search.solver.CanWin(family, most - family.cost());
      if (!suffices) return std::nullopt;
      if (*suffices) break;
      kept = family.places;
    }
  }
  return kept;
}

Answer KeepWinning(const ChooserTurn& turn, search::SearchBudget& budget) {
  if (const std::optional<words::Places> places = SolveFamilies(turn, budget))
    return {.places = *places};
  return {.places = LookaheadChooser().Keep(turn, budget).places, .limit_reached = true};
}

}  // namespace

Chooser PerfectChooser() {
  return {
      .name = "perfect",
      .summary = "cheats, and never makes a mistake",
      .difficulty = "hardest",
      .honesty = Honesty::kCheats,
      .keep = KeepWinning,
  };
}

}  // namespace hangman::strategies
