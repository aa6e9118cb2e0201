#pragma once

#include "absl/status/status.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// If the alphabet of `list` would pass kMaxLetters, skips the words that hold its rarest letters.
// Refuses if those are more than a few, since the language itself then has too many letters.
absl::Status SkipStrayLetters(WordFile& list, const ReadingOptions& options);

}  // namespace hangman::word_files
