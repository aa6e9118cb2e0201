#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/base/shared_array.h"
#include "engine/words/letters.h"

namespace hangman::spelling {

// How well the rest of a pattern can follow two letters, by a model of three letters in a row,
// which is small enough to be summed exactly over all the ways to go on.
class RemainderFit {
 public:
  // The chances of three letters in a row. Immutable.
  class Trigrams {
   public:
    Trigrams(std::span<const words::WordView> words, int alphabet_size);

    Trigrams() = default;  // To be filled from an image.
    void Transfer(auto& image) { image(size_, next_, end_); }

   private:
    friend RemainderFit;

    int size_ = 0;
    base::SharedArray<float> next_;  // By the second letter, the third, and then the first.
    base::SharedArray<float> end_;   // By the last letter and then the one before.
  };

  // `allowed` has the letters that may stand in each place, at least one.
  RemainderFit(const Trigrams& trigrams, std::span<const words::LetterSet> allowed);

  // For `letter` in `place`, after `before`, which is any letter in the first place. It is above
  // zero, and comparable only within a place.
  float At(int place, words::Letter before, words::Letter letter) const {
    const size_t row = (static_cast<size_t>(place) * size_) + letter;
    return std::max(values_[(row * width_) + before], 1e-20F);
  }

 private:
  int size_;
  size_t width_;
  std::vector<float> values_;
};

}  // namespace hangman::spelling
