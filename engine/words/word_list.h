#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace hangman::words {

inline constexpr size_t kMaxWords = 5'000'000;

// A list's words as text, from which a Dictionary is built.
struct WordList {
  // Folded UTF-8 letters, sorted, and at least one. They are distinct, except that in a list of
  // phrases a word comes once for each of its spellings, as for "its" and "it's".
  std::vector<std::string> words;
  // Each word as it is written, but lower-cased and composed: one code point for each of its
  // letters, and any separators between them. Empty unless the list has phrases, folded accents or
  // a final sigma.
  std::vector<std::string> spellings;
  bool accents_folded = false;
};

}  // namespace hangman::words
