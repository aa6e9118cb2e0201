// Checks a solution by playing it out, without the code that made it.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "engine/search/honest/solution.h"
#include "engine/search/solver.h"
#include "tests/support/playing.h"

namespace hangman {

inline bool CanWinAll(const rules::Candidates& candidates, int misses_left) {
  if (misses_left == 0 || candidates.size() <= misses_left) return misses_left > 0;
  const auto index = search::WordIndex::Build(candidates, SharedBudget());
  search::ExactSearch exact(*index, SharedBudget());
  return exact.solver.CanWin(exact.splitter.all(), misses_left - 1) == true;
}

// Each word's chance of being lost. Where the solution has no guess, the words count as lost unless
// the solver for cheating choosers shows that they can all be won.
inline std::vector<double> PlayOutSolution(const search::Solution& solution,
                                           const words::Dictionary& dictionary, int length,
                                           int misses) {
  const words::WordTable& table = dictionary.words(length);
  std::vector<double> lost(table.size());
  struct Reached {
    rules::Position position;
    rules::Candidates candidates;
    double chance = 0;
  };
  // The largest sets come first, so that all the ways to a position are summed before it is played.
  std::map<std::tuple<int, std::vector<words::WordId>, int>, Reached, std::greater<>> ahead;
  const auto reach = [&](const rules::Position& position, const rules::Candidates& candidates,
                         double chance) {
    ahead
        .try_emplace({candidates.size(), candidates.words().ids(), position.misses_left()},
                     Reached{position, candidates})
        .first->second.chance += chance;
  };
  for (reach(At(dictionary, std::string(length, '-'), "", misses), rules::Candidates(table), 1);
       !ahead.empty();) {
    const auto [position, candidates, chance] = ahead.extract(ahead.begin()).mapped();
    const search::Solution::Letters* letters = solution.GuessesIn(position, candidates);
    if (letters == nullptr) {
      if (CanWinAll(candidates, position.misses_left())) continue;
      for (const words::WordId id : candidates.words().ids()) lost[id] += chance;
      continue;
    }
    for (const auto& [letter, tickets] : *letters) {
      std::map<uint64_t, int> sizes;
      for (const words::WordId id : candidates.words().ids())
        ++sizes[words::PlacesOf(letter, table.word(id)).bits()];
      for (const auto& [places, size] : sizes) {
        if (size < position.misses_left()) continue;
        rules::Position next = position;
        rules::Candidates family = candidates;
        next.RecordLetter(letter, words::Places(places));
        family.Narrow(letter, words::Places(places));
        reach(next, family, chance * tickets / search::TotalTickets(*letters));
      }
    }
  }
  return lost;
}

}  // namespace hangman
