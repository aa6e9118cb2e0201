// YAML, through yaml-cpp.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/tree.h"

namespace hangman::word_files {

// Whether `text` nests as only YAML does. "- cat" and "cat: a pet" need no YAML to be read.
bool LooksLikeYaml(absl::string_view text);

// Whether a key repeats, as "word" does in a list of records. Such keys are not the words.
bool HasYamlRecords(absl::string_view text);

// An alias may stand for a single value only, so that a small file cannot grow into a large tree.
// Bad syntax gives INVALID_ARGUMENT, and the other refusals FAILED_PRECONDITION.
absl::Status ParseYaml(absl::string_view text, Tree& tree);

}  // namespace hangman::word_files
