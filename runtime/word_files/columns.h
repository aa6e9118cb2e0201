// What the first rows of a table say about its header and its columns.
#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/records.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

using Records = std::span<const Record>;

// The cell without a marker or quotes. Empty if the row is shorter.
absl::string_view CellOf(const Record& record, size_t column);

// The number of rows down to and including the header, or 0. `name`, if not empty, is in it.
size_t CountHeaderRows(Records records, absl::string_view name);

// The column that `choice` gives by its number or name, or else the only one that holds words.
absl::StatusOr<size_t> ChooseColumn(const Record& header, Records rows, absl::string_view choice,
                                    const ReadingOptions& options);

}  // namespace hangman::word_files
