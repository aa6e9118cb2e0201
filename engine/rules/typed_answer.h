// What a person who holds the word says to a guess.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/rules/position.h"

namespace hangman::rules {

// Records the answer to `guess`. For a whole word, that is yes or no. For one letter, it is the
// places counted from 1, the new pattern, or for a miss nothing, "no" or 0. An answer that no
// word at all could give is refused with the reason.
absl::Status RecordTypedAnswer(words::WordView guess, absl::string_view text, Position& position);

// Names the first answer that was wrong for the word `text`, if one was.
absl::Status CheckAnswersAgainst(const Position& position, absl::string_view text);

}  // namespace hangman::rules
