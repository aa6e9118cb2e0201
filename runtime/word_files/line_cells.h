// Makes rows of lines that have a word and something more, but no delimiter between the two.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

// Each gives three cells: the numbers before the word, the word, and what follows it.
Record CutAtCounts(absl::string_view line);
Record CutAtDefinition(absl::string_view line);
Record CutAtFirstWord(absl::string_view line);

// Reads rows of those cells, from lines of `text`. `title` is the line above them, which may name
// the columns.
absl::Status ReadCutLines(const Table& lines, absl::string_view text, absl::string_view title,
                          Collector& collector);

}  // namespace hangman::word_files
