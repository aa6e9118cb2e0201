// The game in which the chooser is honest, but picks its word knowing how the guesser plays.
// docs/contributors/algorithms.md has the method.
#pragma once

#include <functional>
#include <optional>

#include "engine/search/honest/loss_solver.h"
#include "engine/search/honest/solution.h"

namespace hangman::search {

inline constexpr double kUsualGap = 0.001;
// The tickets of a solution are too coarse for less.
inline constexpr double kLeastGap = 0.0001;

struct Equilibrium {
  // Its bounds hold even if the search was cut short. Its picks are empty if each word is as good
  // as any other.
  Solution solution;
  // Whether the solution has a strategy for both sides.
  bool playable = false;
  // What ended the search before the bounds were close enough, if anything did.
  std::optional<Limit> limit;
};

// Searches until the bounds are within `gap`. `progress` gets them after each round. The result
// depends on neither the memo nor the threads, unless a limit is reached.
Equilibrium FindEquilibrium(const WordIndex& index, int misses, double gap, SearchBudget& budget,
                            const Allowance& allowance = {},
                            const std::function<void(const Solution&)>& progress = nullptr);

}  // namespace hangman::search
