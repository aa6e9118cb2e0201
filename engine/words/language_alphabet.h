// Alphabets for a few words that must stay secret. Their own letters would give them away.
#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"

namespace hangman::words {

// The whole alphabet of a language that has all the letters of `texts`, or of several if no one has
// them all. `language`, such as "es", is always among them unless it is empty.
absl::StatusOr<Alphabet> LanguageAlphabetFor(std::span<const std::string> texts,
                                             const std::string& language, bool fold_accents);

}  // namespace hangman::words
