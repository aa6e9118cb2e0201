#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/outline.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// The name of the layout of a text that is read line by line. If it could be read in two ways that
// give different words, the refusal offers both.
absl::StatusOr<absl::string_view> DetectLayout(const Outline& outline,
                                               const ReadingOptions& options);

}  // namespace hangman::word_files
