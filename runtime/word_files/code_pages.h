#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

// The 8-bit encoding of `bytes`, which are not valid UTF-8. A list is too short and too unlike
// prose for a statistical detector, so this answers only if the text spells a Western language in
// windows-1252, and no other language in another code page. A refusal shows the likely readings.
absl::StatusOr<std::string> GuessCodePage(absl::string_view bytes);

}  // namespace hangman::word_files
