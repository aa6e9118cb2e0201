// A board as a person types it: "-ouse", "w a _ e r", "goo- -orning" or "g o o _ / _ o r n i n g".
#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::games {

// The pattern of each of its words. Apostrophes stay in them.
std::vector<std::string> ReadTypedBoard(absl::string_view text);

}  // namespace hangman::games
