// The board as a person sees it, where that takes more than the pattern: the separators of a
// phrase, and the accents that a list folds.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/rules/game.h"
#include "engine/words/dictionary.h"

namespace hangman::rules {

// `spelling` with "_" for each letter that `position` hides.
std::string ShowBoard(const Position& position, absl::string_view spelling);

// The same from the candidates alone, for a game that is not known to have a word: a letter has its
// accent if they all agree on it.
std::string ShowCommonBoard(const words::Dictionary& dictionary, const Game& game);

}  // namespace hangman::rules
