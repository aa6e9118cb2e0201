// Lists that are one column of a table.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

// Whether the cells of `text` are just words, one after another, and its rows mean nothing.
bool IsRunOfEntries(absl::string_view text);

// `column` is a number from 1 or a name in the header. If it is empty, only one may hold words.
absl::Status ReadTable(absl::string_view text, absl::string_view column, Collector& collector);

}  // namespace hangman::word_files
