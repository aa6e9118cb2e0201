#include "engine/search/honest/solutions.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/search/honest/equilibrium.h"

namespace hangman::search {
namespace {

// About a second. Where every word can be won, that is seldom hard to show.
constexpr int64_t kWorkForSureWin = 30'000'000;

bool WinsEveryWord(const WordIndex& index, int misses, SearchBudget& budget) {
  const WeightedIndex evenly(index, std::vector<Weight>(index.size(), 1));
  LossSearch search(evenly, budget, kWorkForSureWin, absl::InfiniteFuture());
  search.Start(index.All());
  return search.Lost(misses, /*limit=*/1) == 0 && !search.gave_up();
}

// Nothing if it takes too long.
std::optional<Solution> SolveOnDemand(const words::WordTable& table, int misses,
                                      SearchBudget& budget) {
  const auto index = IndexForLosses(rules::Candidates(table), budget);
  if (index == nullptr) return std::nullopt;
  if (table.size() > kMostWordsOnDemand && !WinsEveryWord(*index, misses, budget))
    return std::nullopt;
  Equilibrium found = FindEquilibrium(*index, misses, kUsualGap, budget);
  if (!found.playable || found.limit) return std::nullopt;
  return std::move(found.solution);
}

}  // namespace

Solutions::Pointer Solutions::Find(const HonestGame& game, SearchBudget& budget) {
  const base::MutexLock lock(mutex_);
  if (const auto known = known_.find(game); known != known_.end()) return known->second;
  const absl::StatusOr<Pointer> loaded = load_ ? load_(game) : Pointer();
  if (!loaded.ok()) budget.Stop(loaded.status());
  return loaded.ok() ? known_[game] = *loaded : nullptr;
}

Solutions::Pointer Solutions::EquilibriumOf(const words::WordTable& table, int misses,
                                            SearchBudget& budget) {
  // With a miss for each letter, nothing can be lost.
  const HonestGame game = {Picking::kByEquilibrium, table.length(),
                           std::min(misses, table.alphabet_size())};
  if (Pointer known = Find(game, budget); known != nullptr || budget.stopped()) return known;

  Pointer found =
      budget.Remember<Solution>(KeyFor(table.key(), Question::kEquilibrium, game.misses),
                                [&] { return SolveOnDemand(table, game.misses, budget); });
  if (budget.stopped()) return nullptr;
  if (found == nullptr) {
    budget.Stop(base::Error(
        base::Reason::kNoSolution,
        absl::StrCat("no solution file covers this list at length ", table.length(), " with ",
                     base::Counted(misses, "miss", "misses"), " in all, and its ",
                     base::Grouped(table.size()), " words take too long to solve during a game"),
        {{"length", table.length()}, {"misses", misses}}));
    return nullptr;
  }
  // A sure win holds no moves, so it is kept for good. Proving it again might take more work than
  // is allowed, once the memo has forgotten what helped the first time.
  if (found->guesses.empty() && found->picks.empty()) {
    const base::MutexLock lock(mutex_);
    known_[game] = found;
  }
  return found;
}

}  // namespace hangman::search
