#pragma once

#include "absl/status/status.h"
#include "engine/words/word_list.h"

namespace hangman::reading {

// If the alphabet of `list` would pass kMaxLetters, skips the words that hold its rarest letters.
// Refuses if those are more than a few, since the language itself then has too many letters.
absl::Status SkipStrayLetters(WordList& list);

}  // namespace hangman::reading
