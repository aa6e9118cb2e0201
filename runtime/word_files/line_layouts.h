// Lists that are read line by line: plain words, words with counts or definitions, and CSV.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/layouts.h"

namespace hangman::word_files {

// Gives the entries of `text` to `collector`, and returns the name of the layout. `affix_file` is
// for a hunspell dictionary, and may be empty.
absl::StatusOr<std::string> ReadByLine(absl::string_view text, Layout layout,
                                       absl::string_view affix_file, Collector& collector);

}  // namespace hangman::word_files
