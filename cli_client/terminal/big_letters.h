// Text in block letters, to be read from across a room.
#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::terminal {

// Whether `text` has only a to z, spaces, and any of _-'.
bool HasBigLetters(absl::string_view text);

// The columns that each letter takes, with its gap.
constexpr int BigLetterColumns(int scale) { return 7 * scale; }

// `text` passes HasBigLetters.
std::vector<std::string> BigLetters(absl::string_view text, int scale);

}  // namespace hangman::terminal
