#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/random.h"
#include "engine/words/dictionary.h"

namespace hangman::words {

struct LengthRange {
  // N or A-B.
  static absl::StatusOr<LengthRange> Parse(absl::string_view text);

  bool contains(int length) const { return shortest <= length && length <= longest; }
  std::string ToString() const;

  int shortest;
  int longest;
};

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
  LengthRange range() const { return {entries_.front().length, entries_.back().length}; }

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
