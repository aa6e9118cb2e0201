// Reads the entries of a tree, from the field that the user names or else the one that holds words.
#pragma once

#include "absl/status/status.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/layouts.h"
#include "runtime/word_files/tree.h"

namespace hangman::word_files {

// The layout's choice is a key, a place from 1 in a list within a list, "keys" for the outermost
// map's keys, "all" for every string, or empty.
absl::Status ReadTree(const TreeNode& root, Layout layout, Collector& collector);

}  // namespace hangman::word_files
