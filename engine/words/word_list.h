#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace hangman::words {

inline constexpr size_t kMaxWords = 5'000'000;
inline constexpr size_t kMaxTextBytes = 1000;  // Of a clue or a category.

// What a list says of a word in text. Each part is valid UTF-8, and empty if the list does not give
// it.
struct EntryText {
  bool operator==(const EntryText&) const = default;

  std::string written;  // The word with its capitals, such as "February", if it has any.
  std::string clue;
  std::string category;
};

// A list's entries, from which a Dictionary is built. They are stored by column, so that a plain
// list pays only for its words: each of the other columns is empty, or has an element for each
// word.
struct WordList {
  // Folded UTF-8 letters, sorted, and at least one. They are distinct, except that in a list of
  // phrases a word comes once for each of its spellings, as for "its" and "it's".
  std::vector<std::string> words;
  // Each word as a board shows it, lower-cased and composed: one code point for each of its
  // letters, and any separators between them. Empty unless the list has phrases, folded accents or
  // a final sigma.
  std::vector<std::string> spellings;
  // In proportion to how often people pick each word: finite, and not negative.
  std::vector<std::optional<double>> weights;
  std::vector<EntryText> texts;
  bool accents_folded = false;
};

}  // namespace hangman::words
