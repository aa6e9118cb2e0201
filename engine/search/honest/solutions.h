#pragma once

#include <compare>
#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/base/mutex.h"
#include "engine/search/honest/solution.h"
#include "engine/search/honest/weights.h"
#include "engine/search/resources/budget.h"

namespace hangman::search {

// An equilibrium of more words than this takes too long to find in the middle of a game, unless
// they can all be won.
inline constexpr int kMostWordsOnDemand = 1000;

// A game of one list that can be solved.
struct HonestGame {
  auto operator<=>(const HonestGame&) const = default;

  Picking picking;
  int length;
  int misses;
};

// The solutions for one list: those that were stored, and the equilibria that are found on demand,
// which the memo keeps. Any thread may use it.
class Solutions {
 public:
  using Pointer = std::shared_ptr<const Solution>;
  // Gives null if there is none.
  using Load = std::function<absl::StatusOr<Pointer>(const HonestGame&)>;

  explicit Solutions(Load load = nullptr) : load_(std::move(load)) {}

  // Null if there is none. If one cannot be loaded, that stops the search.
  Pointer Find(const HonestGame& game, SearchBudget& budget);

  // Solves the game if need be. If it cannot, it stops the search with the reason, and gives null.
  Pointer EquilibriumOf(const words::WordTable& table, int misses, SearchBudget& budget);

 private:
  const Load load_;
  base::Mutex mutex_;
  std::map<HonestGame, Pointer> known_ ABSL_GUARDED_BY(mutex_);  // Null if none was stored.
};

}  // namespace hangman::search
