// Lists that are written as a program's literals, as in Python, JavaScript or Java.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

bool LooksLikeSourceCode(absl::string_view text);

// The literals of `text` as a YAML map from each variable's name to its value, on the same lines.
// YAML's bracketed style takes single quotes, bare keys and spare commas, so yaml-cpp can parse
// them. Other code is passed over if there is one list and the code cannot add to it. Otherwise
// the file is refused, since the lists of a whole program need not be words.
absl::StatusOr<std::string> LiteralsAsYaml(absl::string_view text);

}  // namespace hangman::word_files
