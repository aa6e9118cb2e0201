// Finds the columns that say more about each word: its weight, its clue and its category.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/word_files/rows.h"

namespace hangman::word_files {

struct DetailColumns {
  std::optional<size_t> weight;
  std::optional<size_t> clue;
  std::optional<size_t> category;
  std::vector<std::string> notes;
};

// A column with a name is judged by that, and one without by its cells in `sample`, the first of
// `rows` below the header.
DetailColumns ChooseDetails(const Record& header, Records sample, const Rows& rows,
                            size_t word_column);

}  // namespace hangman::word_files
