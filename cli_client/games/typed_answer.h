// What a person who holds the word says to a guess.
#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/rules/position.h"

namespace hangman::games {

// The places counted from 1, the new pattern, or for a miss nothing, "no" or 0. An answer that no
// word at all could give is refused with the reason.
absl::StatusOr<words::Places> ReadTypedAnswer(const rules::Position& position, words::Letter letter,
                                              absl::string_view text);

// Makes the move: that of a guess of one letter, as above, or of the whole word, with yes or no.
absl::Status RecordTypedAnswer(words::WordView guess, absl::string_view text,
                               rules::Position& position);

// Names the first answer that was wrong for the word `text`, if one was.
absl::Status CheckAnswersAgainst(const rules::Position& position, absl::string_view text);

}  // namespace hangman::games
