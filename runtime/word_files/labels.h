// The words that people write above their words.
#pragma once

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// "Word", "Wort", "palabras": it can hardly head anything but the words themselves.
bool NamesTheWords(absl::string_view label);

// "Term", "lemma": it names the words in a header, but is an ordinary word as well.
bool MayNameTheWords(absl::string_view label);

// Either of those, or a usual name of another column, such as "meaning" or "count".
bool NamesAColumn(absl::string_view label);

// Whether a line of several words holds one such as "list", "week" or "spelling".
bool SoundsLikeATitle(absl::string_view line);

}  // namespace hangman::word_files
