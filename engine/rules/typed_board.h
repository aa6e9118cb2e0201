// A board as a person types it: "-ouse", "w a _ e r", "goo- -orning" or "g o o _ / _ o r n i n g".
#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::rules {

inline constexpr size_t kLongestBoard = 1000;  // In bytes.

struct TypedWord {
  std::string before;   // A space or a hyphen. Empty for the first word.
  std::string pattern;  // With "_" for each hidden letter. Apostrophes stay in it.
};

// "-" is a hidden letter, unless the board uses "_" for those. Then it is a hyphen.
std::vector<TypedWord> ReadTypedBoard(absl::string_view text);

}  // namespace hangman::rules
