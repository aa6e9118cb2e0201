#pragma once

#include <vector>

#include "engine/base/callbacks.h"
#include "engine/words/dictionary.h"

namespace hangman::spelling {

// Words that a list lacks but suggests, as "walks" and "walking" suggest "walked": listed words
// with another ending or another beginning. There is a table for each length from 1 to kMaxLength,
// with at most two million words in all. A word's weight is the odds that a list like this one
// would hold it.
//
// If `cancelled` says so, it stops early and is of no use.
std::vector<words::WordTable> DeriveWords(const words::Dictionary& dictionary,
                                          const base::Cancelled& cancelled = base::NeverCancelled);

}  // namespace hangman::spelling
