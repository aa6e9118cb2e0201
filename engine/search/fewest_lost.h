#pragma once

#include "engine/search/resources/budget.h"
#include "engine/search/splitter.h"

namespace hangman::search {

inline constexpr int kDeepestPlayout = 4;

// For a group of two or more words that cannot all be won with `spare_misses` to spare: a letter
// that loses few of them. It is no proof, but it depends on nothing except its arguments.
//
// At depth 0 this is `coverage`. At each greater depth, the likeliest letters are compared by the
// words that are lost when the game is played out one depth lower.
words::Letter FewestLostLetter(Splitter& splitter, Group group, int spare_misses, int depth,
                               SearchBudget& budget);

}  // namespace hangman::search
