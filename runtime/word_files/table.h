// Makes entries of rows, whatever format they came from.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

// `column` is a number from 1 or a name in the header. If it is empty, only one may hold words.
absl::Status ReadRows(Rows rows, absl::string_view column, Collector& collector);

// Takes every cell for a word. With `headed`, the first row names each column's category.
void ReadEveryCell(const Rows& rows, bool headed, Collector& collector);

}  // namespace hangman::word_files
