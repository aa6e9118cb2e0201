// The English slurs and obscenities that the product never volunteers, whatever list they are in.
#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace hangman::words {

// Whether a word, or any word of a phrase, is one. Its case does not matter.
bool IsOffensive(absl::string_view text);

// `text`, with asterisks for all but the first letter of each offensive word.
std::string Masked(absl::string_view text);

}  // namespace hangman::words
