// JSON and JSON Lines, through nlohmann/json.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/tree.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

bool LooksLikeJson(absl::string_view text);

// Comments are allowed.
absl::Status ParseJson(absl::string_view text, const OptionNames& names, Tree& tree);

}  // namespace hangman::word_files
