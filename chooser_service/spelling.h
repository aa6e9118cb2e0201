// How a word is written for a person, where that takes more than its letters: the separators of a
// phrase, and the accents that a list folds. A spelling has one character for each letter.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/choosers/game.h"
#include "engine/words/dictionary.h"

namespace hangman {

struct Phrase {
  static absl::StatusOr<Phrase> Read(const Alphabet& alphabet, absl::string_view text);

  std::string letters;
  std::string spelling;
};

// `spelling` with "_" for each letter that `position` hides.
std::string ShowSpelling(const Position& position, absl::string_view spelling);

// The same from the candidates alone, for a game that is not known to have a word: a letter has its
// accent if they all agree on it.
std::string ShowCommonSpelling(const Dictionary& dictionary, const Game& game);

}  // namespace hangman
