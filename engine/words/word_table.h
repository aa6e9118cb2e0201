#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/words/letters.h"
#include "engine/words/set_key.h"
#include "engine/words/word_set.h"

namespace hangman::words {

// The words of one length, both as rows of letters and as a bit column for each letter in each
// place. A word of n letters takes n + (n + 1) * alphabet / 8 + 8 bytes. Immutable.
class WordTable {
 public:
  // `rows` holds the words end to end, in alphabetical order.
  WordTable(int length, int alphabet_size, std::vector<Letter> rows);

  int length() const { return length_; }
  int alphabet_size() const { return alphabet_size_; }
  int size() const { return static_cast<int>(letters_.size()); }
  bool empty() const { return letters_.empty(); }

  // Of all its words.
  const SetKey& key() const { return key_; }

  WordView word(WordId id) const {
    return WordView(rows_).subspan(static_cast<size_t>(id) * length_, length_);
  }
  LetterSet letters(WordId id) const { return letters_[id]; }
  std::optional<WordId> Find(WordView word) const;

  // The words with `letter` in `place`, and those with it anywhere.
  Column At(int place, Letter letter) const {
    return Column(columns_).subspan(Offset(place, letter), blocks_);
  }
  Column Holding(Letter letter) const { return At(length_, letter); }

 private:
  size_t Offset(int place, Letter letter) const {
    return ((static_cast<size_t>(place) * alphabet_size_) + letter) * blocks_;
  }

  int length_;
  int alphabet_size_;
  std::vector<Letter> rows_;
  std::vector<LetterSet> letters_;
  SetKey key_;
  size_t blocks_;
  std::vector<uint64_t> columns_;  // The place after the last stands for "anywhere".
};

}  // namespace hangman::words
