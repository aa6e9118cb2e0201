// A phrase is a word with separators between its letters: spaces, hyphens and apostrophes. They are
// shown from the start, and are no part of the play.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"

namespace hangman::words {

// The plain separator that a character stands for, such as ' for ’, or 0 if it is none.
char SeparatorOf(char32_t character);

std::string WithoutSeparators(absl::string_view text);

struct Phrase {
  static absl::StatusOr<Phrase> Read(const Alphabet& alphabet, absl::string_view text);

  std::string letters;
  std::string spelling;  // One character for each letter, with its accent, and the separators.
};

}  // namespace hangman::words
