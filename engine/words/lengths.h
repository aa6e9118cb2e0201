#pragma once

#include <span>
#include <utility>
#include <vector>

#include "engine/base/random.h"
#include "engine/words/dictionary.h"

namespace hangman::words {

// Some of a list's word lengths, each with its number of words. There is at least one.
class Lengths {
 public:
  struct Entry {
    int length;
    int words;
  };

  explicit Lengths(std::vector<Entry> entries);
  // `lengths` are among the dictionary's.
  static Lengths Of(const Dictionary& dictionary, std::span<const int> lengths);

  const std::vector<Entry>& entries() const { return entries_; }
  int words() const { return words_; }

  // Counting through the words shortest first, the length of word `index` and its rank there.
  std::pair<int, int> Locate(int index) const;
  // The same for a word drawn at random, so that a length comes as often as it has words.
  std::pair<int, int> DrawWord(base::Random& random) const { return Locate(random.Below(words_)); }
  int Draw(base::Random& random) const { return DrawWord(random).first; }

 private:
  std::vector<Entry> entries_;
  int words_ = 0;
};

}  // namespace hangman::words
