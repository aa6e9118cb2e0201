#include <algorithm>
#include <optional>

#include "engine/choosers/chooser.h"
#include "engine/search/solver.h"

namespace hangman {
namespace {

// Nothing if the search runs into a limit.
std::optional<Places> SolveFamilies(const Turn& turn, Effort& effort) {
  const auto index = WordIndex::Build(turn.candidates, effort);
  if (index == nullptr) return std::nullopt;
  ExactSearch search(*index, effort);
  Parts parts = search.splitter.Split(search.splitter.all(), turn.letter);
  if (parts.size() == 1) return parts.front().places;
  const int affordable = std::min(turn.position.misses_left(), kMaxLetters) - 1;
  if (affordable == 0 && parts.front().places.empty()) return Places();

  // 1. The largest family that wins.
  SortLargestFirst(parts);
  for (const Part& part : parts) {
    const std::optional<bool> guesser_wins = search.solver.CanWin(part, affordable - part.cost());
    if (!guesser_wins) return std::nullopt;
    if (!*guesser_wins) return part.places;
  }

  // 2. None does, so the one that forces the most misses: it is the fewest slips from a win.
  Places kept = parts.front().places;
  int most = 0;
  for (const Part& part : parts) {
    for (; most < affordable; ++most) {
      const std::optional<bool> suffices = search.solver.CanWin(part, most - part.cost());
      if (!suffices) return std::nullopt;
      if (*suffices) break;
      kept = part.places;
    }
  }
  return kept;
}

Kept KeepWinning(const Turn& turn, int /*depth*/, Effort& effort) {
  if (const std::optional<Places> places = SolveFamilies(turn, effort)) return {.places = *places};
  const Chooser& fallback = LookaheadChooser();
  return {.places = fallback.keep(turn, fallback.depth, effort).places, .limit_reached = true};
}

}  // namespace

const Chooser& PerfectChooser() {
  static constexpr Chooser kChooser = {
      .name = "perfect",
      .summary = "cheats flawlessly: wins whenever that can be forced",
      .difficulty = "hardest",
      .honesty = Honesty::kCheats,
      .keep = KeepWinning,
  };
  return kChooser;
}

}  // namespace hangman
