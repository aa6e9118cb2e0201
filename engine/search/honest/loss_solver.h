// The best guesser for a chooser whose habits are known.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/search/honest/loss_search.h"

namespace hangman::search {

// What a solver may use, within the limits of its budget.
struct Allowance {
  // For a solver that gave up.
  Limit LimitReached() const { return absl::Now() > deadline ? Limit::kTime : Limit::kWork; }

  int threads = 1;
  std::optional<int64_t> work;  // In steps.
  absl::Time deadline = absl::InfiniteFuture();
};

// What is known of the least weight that any guesser loses.
struct LeastLoss {
  bool proven() const { return lower == upper; }

  Weight lower = 0;
  Weight upper = 0;
  // A guess that keeps to `upper`. If the search finished, it is the likeliest of the best letters.
  words::Letter letter = 0;
  bool limit_reached = false;
};

// Here `misses` is the misses left. All the calls to a solver share one allowance.
class LossSolver {
 public:
  // `weights` are by item. The index has at most WeightedIndex::kMostWords.
  LossSolver(const WordIndex& index, std::span<const Weight> weights, SearchBudget& budget,
             const Allowance& allowance = {});

  LeastLoss Solve(std::span<const Item> items, int misses);
  // The same for a guesser that must guess `letter` first.
  LeastLoss SolveAfter(std::span<const Item> items, words::Letter letter, int misses);

 private:
  // Runs `ask` on this thread's search, while the other threads work on the same question.
  template <typename Ask>
  Weight Together(const Survey& set, int misses, Ask ask);

  WeightedIndex weighted_;
  SearchBudget& budget_;
  Allowance allowance_;
  LossSearch search_;
};

// The index for a LossSolver. Null as from WordIndex::Build, or if there are too many candidates.
std::unique_ptr<const WordIndex> IndexForLosses(const rules::Candidates& candidates,
                                                SearchBudget& budget, int threads = 1);

}  // namespace hangman::search
