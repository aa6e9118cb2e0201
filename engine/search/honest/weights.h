// The searches add weights as whole numbers, so that no rounding can pass for a better move.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/word_index.h"
#include "engine/words/word_table.h"

namespace hangman::search {

using Weight = int64_t;

// What the weights of one search may add up to.
inline constexpr Weight kMostWeight = Weight{1} << 43;

// How an honest chooser picks its word.
enum class Picking : uint8_t {
  kEvenly,
  kByWeight,
  kByEquilibrium,
};

// The candidates' weights as whole numbers, for a chooser that picks evenly or by weight. They are
// multiplied by the highest power of ten that fits, which keeps 12 digits of their sum.
class WeightScale {
 public:
  // There is at least one candidate.
  WeightScale(const rules::Candidates& candidates, Picking picking);

  // The most that rounding can change any sum of them by.
  double error() const { return error_; }

  Weight Of(words::WordId id) const;
  // By item.
  std::vector<Weight> Of(const WordIndex& index) const;
  // In words, or in the list's own weights.
  double Unscaled(Weight weight) const { return static_cast<double>(weight / factor_); }

 private:
  const words::WordTable& table_;
  bool weighted_;
  double error_ = 0;
  long double factor_ = 1;  // A double could not hold it for the tiniest weights.
};

}  // namespace hangman::search
