#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/base/random.h"
#include "engine/words/letters.h"

namespace hangman::words {

// A 128-bit fingerprint of a set of words: the sum of a hash of each. It depends on nothing but the
// words, so a result that is filed under it holds for any position and any list that has that set.
class SetKey {
 public:
  SetKey() = default;
  SetKey(uint64_t low, uint64_t high) : low_(low), high_(high) {}

  explicit SetKey(WordView word) : low_(word.size()), high_(~word.size()) {
    for (size_t start = 0; start < word.size(); start += 8) {
      uint64_t letters = 0;
      for (const Letter letter : word.subspan(start, std::min<size_t>(8, word.size() - start))) {
        letters = (letters << 8) | letter;
      }
      *this = For(letters);
    }
  }

  // Another key for the same set, to file the answer to another question under.
  SetKey For(uint64_t question) const {
    SetKey key;
    key.low_ = base::Random::At(base::Random::At(low_, 0) ^ question, 1);
    key.high_ = base::Random::At(base::Random::At(high_, 2) ^ question, 3);
    return key;
  }

  SetKey& operator+=(const SetKey& other) {
    low_ += other.low_;
    high_ += other.high_;
    return *this;
  }
  bool operator==(const SetKey&) const = default;

  // Each half is a good hash as it is.
  uint64_t low() const { return low_; }
  uint64_t high() const { return high_; }

 private:
  uint64_t low_ = 0;
  uint64_t high_ = 0;
};

}  // namespace hangman::words
