#pragma once

#include <array>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/base/callbacks.h"
#include "engine/spelling/stems.h"

namespace hangman::spelling {

// How many stems are worked on between two looks at whether the work is cancelled.
inline constexpr int kStemsPerPoll = 4096;

// Which endings a stem takes, judged by its other endings, their number, its length and its last
// two letters: a logistic regression for each ending. Immutable.
class EndingModel {
 public:
  // A number for each of Stems::endings.
  using Row = std::array<float, kMaxEndings>;

  EndingModel(std::span<const WordStem> stems, int alphabet_size, const base::Cancelled& cancelled);

  // The odds that each ending makes `stem` a word, as judged without knowing whether it does.
  Row Odds(const WordStem& stem) const;

 private:
  // The rows of `weights_` that apply to all of a stem's endings.
  absl::InlinedVector<int, 16> Features(const WordStem& stem) const;

  void Learn(const WordStem& stem, float rate);

  int alphabet_size_;
  std::vector<Row> weights_;  // What each feature adds to the logarithm of the odds.
};

}  // namespace hangman::spelling
