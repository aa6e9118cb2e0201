#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/words/letters.h"

namespace hangman::spelling {

inline constexpr int kShortestStem = 2;
inline constexpr int kMaxEndings = 256;

// The start of one or more words.
struct WordStem {
  words::WordView letters;
  absl::InlinedVector<uint16_t, 8> endings;  // Those of Stems::endings that make it a word.
};

// Words cut in two in every way that leaves one of their commonest endings. It refers to the words'
// letters.
struct Stems {
  // `words` are in alphabetical order.
  static Stems Of(std::span<const words::WordView> words);

  std::vector<words::WordView> endings;  // At most kMaxEndings. One may be empty.
  std::vector<WordStem> stems;
};

}  // namespace hangman::spelling
