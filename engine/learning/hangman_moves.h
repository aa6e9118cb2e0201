// Hangman as the learner sees it. The answer to a guess is not the guesser's to choose, so the
// position that a move leads to is the board with the guess made and not yet answered.
#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/learning/outcome_table.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"

namespace hangman::learning {

// `list` is the word list's fingerprint: what is learnt on one list says little about another.
// Stored tables hold these names, so they must never change.
std::string NameGuess(absl::string_view list, const rules::Position& position,
                      words::Letter letter);

// The four best letters of `coverage`, best first, less any that no candidate holds. If training
// tried every letter, it would hardly ever win a game to learn from. There must be a candidate.
std::vector<Option> GuessOptions(absl::string_view list, const rules::Position& position,
                                 const rules::Candidates& candidates);

// What a finished game teaches, given the names of its guesses in order.
GameCredits LearnHangman(std::vector<std::string> guesses, rules::Outcome outcome);

}  // namespace hangman::learning
