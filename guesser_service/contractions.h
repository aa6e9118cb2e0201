// The English words with an apostrophe, which no word list holds.
#pragma once

#include <string>

#include "absl/strings/string_view.h"
#include "hangman/v1/guesser.pb.h"

namespace hangman::guesser_service {

// The contractions that fit a pattern such as "d_n'_", each with the same chance. `guessed` has the
// letters of the pattern too. The response has no letters if none fits.
v1::GetGuessResponse HintFromContractions(absl::string_view pattern, absl::string_view guessed);

}  // namespace hangman::guesser_service
