// A cover of some words is a set of letters of which each word holds at least one.
//
// Suppose that the guesser wins with at most k misses, and let the chooser say "no" for as long as
// it can. After at most k misses comes a letter that all the words left hold. Each word was either
// ruled out by a miss or holds that letter, so these k + 1 letters are a cover. Hence words that
// have no cover of k + 1 letters force more than k misses.
//
// The letters that every word has in the same places are left out: the guesser gains nothing by
// them, and the last word has some other letter, or it would be the same as the rest.
#pragma once

#include <span>

#include "engine/search/resources/budget.h"
#include "engine/words/letters.h"

namespace hangman::search {

// True only if no `size` letters out of `letters` cover `words`, which it reorders. Finding a
// smallest cover is NP-hard, so it gives up early, and false proves nothing.
bool ProveNoCover(std::span<words::LetterSet> words, words::LetterSet letters, int size,
                  SearchBudget& budget);

}  // namespace hangman::search
