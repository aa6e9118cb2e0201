#pragma once

#include <vector>

#include "engine/words/dictionary.h"
#include "engine/words/word_table.h"

namespace hangman::spelling {

// Words of one length that a list lacks but suggests, as "walks" and "walking" suggest "walked".
struct DerivedWords {
  words::WordTable table;
  std::vector<float> odds;  // By WordId: that a list like this one would hold the word.
};

// For each length from 1 to kMaxLength, listed words with another ending or another beginning.
// There are at most two million in all.
std::vector<DerivedWords> DeriveWords(const words::Dictionary& dictionary);

}  // namespace hangman::spelling
