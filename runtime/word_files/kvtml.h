// KVTML 1 and 2, the vocabulary files of KHangMan, Parley and KWordQuiz.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

// Each language is a column, which `column` may choose. A comment is a clue, and a lesson a
// category.
absl::Status ReadKvtml(absl::string_view text, absl::string_view column, Collector& collector);

}  // namespace hangman::word_files
