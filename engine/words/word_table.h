#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/base/shared_array.h"
#include "engine/words/letters.h"
#include "engine/words/set_key.h"
#include "engine/words/word_set.h"

namespace hangman::words {

// The words of one length, both as rows of letters and as a bit column for each letter in each
// place. A word of n letters takes n + (n + 1) * alphabet / 8 + 8 bytes. Immutable.
class WordTable {
 public:
  // `rows` holds the words end to end, in alphabetical order. `weights` has one for each word,
  // or none.
  WordTable(int length, int alphabet_size, std::vector<Letter> rows,
            std::vector<double> weights = {});

  WordTable() = default;  // To be filled from an image.
  void Transfer(auto& image) {
    image(length_, alphabet_size_, rows_, letters_, key_, blocks_, columns_, weights_,
          total_weight_, top_weight_);
  }

  int length() const { return length_; }
  int alphabet_size() const { return alphabet_size_; }
  int size() const { return static_cast<int>(letters_.size()); }
  bool empty() const { return letters_.empty(); }

  // Of all its words. It does not depend on their weights.
  const SetKey& key() const { return key_; }

  WordView word(WordId id) const {
    return WordView(rows_).subspan(static_cast<size_t>(id) * length_, length_);
  }
  LetterSet letters(WordId id) const { return letters_[id]; }
  std::optional<WordId> Find(WordView word) const;

  // In proportion to how often people pick the word. Some word of the table weighs more than zero.
  double weight(WordId id) const { return weights_.empty() ? 1 : weights_[id]; }
  double total_weight() const { return total_weight_; }
  double top_weight() const { return top_weight_; }

  // The words with `letter` in `place`, and those with it anywhere.
  Column At(int place, Letter letter) const {
    return Column(columns_).subspan(Offset(place, letter), blocks_);
  }
  Column Holding(Letter letter) const { return At(length_, letter); }

 private:
  size_t Offset(int place, Letter letter) const {
    return ((static_cast<size_t>(place) * alphabet_size_) + letter) * blocks_;
  }

  int length_ = 0;
  int alphabet_size_ = 0;
  base::SharedArray<Letter> rows_;
  base::SharedArray<LetterSet> letters_;
  SetKey key_;
  size_t blocks_ = 0;
  base::SharedArray<uint64_t> columns_;  // The place after the last stands for "anywhere".
  base::SharedArray<double> weights_;
  double total_weight_ = 0;
  double top_weight_ = 1;
};

}  // namespace hangman::words
