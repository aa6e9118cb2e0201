// Reorders a list's entries, with all their columns.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// Returns the number of duplicates that were merged. With `phrases`, each spelling stays an entry.
int64_t SortAndMerge(bool phrases, WordFile& list);

// Keeps only the entries at `indices`, which are distinct, and in that order.
void KeepEntries(std::vector<uint32_t> indices, WordFile& list);

}  // namespace hangman::word_files
