#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace hangman {

// In lower-case hex.
std::string Sha256(absl::string_view bytes);

// What binds a chooser to `word` without telling it.
std::string Commitment(absl::string_view salt, absl::string_view word);

}  // namespace hangman
