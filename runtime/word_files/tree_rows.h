// Finds the entries in a tree, and lays them out as rows with a column for each field.
#pragma once

#include <optional>
#include <set>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/rows.h"
#include "runtime/word_files/tree.h"

namespace hangman::word_files {

// The column of a map's keys, as in {"cat": 3}.
inline constexpr absl::string_view kKeysField = "keys";

struct TreeRows {
  Table table;
  Record header;  // A column without a name holds a list's items or a map's values.
  // The column of the keys, if they are the words.
  std::optional<size_t> word_column;
  // The first keys of lists that may be words with their synonyms, or categories with their words.
  Record doubtful_keys;
  // The keys of lists of words that were taken to describe the entries.
  std::set<absl::string_view> unread_lists;
};

// With `keys_are_words`, the outermost map's keys are the words whatever is under them.
absl::StatusOr<TreeRows> RowsOfTree(const TreeNode& root, bool keys_are_words);

}  // namespace hangman::word_files
