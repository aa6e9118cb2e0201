// Branch and bound for the least weight that any guesser loses to an honest chooser.
// docs/contributors/algorithms.md has the argument.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "absl/time/time.h"
#include "engine/search/honest/survey.h"
#include "engine/search/resources/budget.h"

namespace hangman::search {

// One thread's search. Here `misses` is the misses left, so that the last of them loses.
//
// A call with a `limit` gives the exact loss if that is below the limit, and otherwise some lower
// bound that reaches the limit. After the search has given up, every result is only a lower bound.
class LossSearch {
 public:
  static constexpr Weight kNoLimit = kMostWeight + 1;

  LossSearch(const WeightedIndex& weighted, SearchBudget& budget, int64_t work,
             absl::Time deadline);

  // Sets the words that the calls below are about.
  const Survey& Start(std::span<const Item> items);

  Weight Lost(int misses, Weight limit = kNoLimit) { return Lost(0, misses, limit); }
  // Whether that needs no search.
  bool Settled(int misses) const;
  // For one of the splitting letters.
  Weight LostAfter(words::Letter letter, int misses, Weight limit);

  // An upper bound, found at once. It plays the likeliest letter wherever the memo lacks the exact
  // loss.
  Weight LostQuicklyAfter(words::Letter letter, int misses) {
    return LostQuicklyAfter(0, letter, misses);
  }

  bool gave_up() const { return gave_up_; }

 private:
  struct Known;
  struct Guess;
  struct Sum;

  // `depth` names the set: each level of the recursion has one survey.
  Weight Lost(int depth, int misses, Weight limit);
  Weight Search(int depth, int misses, Weight limit, Weight at_least);
  Weight TryLetters(int depth, int misses, Weight limit, Weight at_least);
  Weight LostWithFreeMiss(int depth, words::Letter letter, int misses, Weight limit);
  Sum AddFamilies(int depth, const Guess& guess);
  Weight LostQuicklyAfter(int depth, words::Letter letter, int misses);

  Known Recall(const Tally& set, int misses) const;
  void Prefetch(const Survey& set, words::Letter letter, int misses) const;
  // Surveys a family at the next depth.
  void Enter(int depth, words::Letter letter, const Survey::Hit* hit);

  Surveyor surveyor_;
  SearchBudget& budget_;
  AnswerTable& answers_;
  Claims& claims_;
  int64_t work_ends_;
  absl::Time deadline_;
  bool gave_up_ = false;
  std::vector<std::unique_ptr<Survey>> surveys_;  // By depth.
};

}  // namespace hangman::search
