// What Anki exports: notes as text, and packages (.apkg and .colpkg).
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/archive.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

// Whether it begins with a line such as "#separator:tab".
bool LooksLikeAnkiText(absl::string_view text);

// In both, each field of a note is a column, which `column` may choose. A deck is a category.
absl::Status ReadAnkiText(absl::string_view text, absl::string_view column, Collector& collector);
absl::Status ReadAnkiPackage(ZipFile& zip, absl::string_view column, Collector& collector);

}  // namespace hangman::word_files
