// What the reader of word files is told, and what it finds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/words/word_list.h"

namespace hangman::word_files {

// What the user calls each option, for the refusals that advise one.
struct OptionNames {
  absl::string_view encoding = "the encoding";
  absl::string_view layout = "the layout";
  absl::string_view locale = "the locale";
  absl::string_view fold_accents = "the option to fold accents";
  absl::string_view phrases = "a spelling list";
};

enum class ColumnUse : uint8_t { kNothing, kWord, kClue, kCategory, kWeight };

struct ReadingOptions {
  std::string encoding;  // Any name that ICU has a converter for. Detected if empty.
  std::string layout;    // One of LayoutNames(). Detected if empty.
  std::string locale;    // The language whose rules of case apply, such as "tr".
  bool fold_accents = false;
  // For a spelling list: spaces, hyphens and apostrophes may stand between an entry's letters.
  bool phrases = false;
  OptionNames names;
  // For each column of a table, from the first. If not empty, it overrules what is detected.
  std::vector<ColumnUse> uses;
  size_t most_skipped_examples = 3;
};

// What a person needs to see to overrule the reader. It is filled in even if the file is refused.
struct Preview {
  struct Column {
    std::string name;
    std::vector<std::string> examples;
    ColumnUse used_as = ColumnUse::kNothing;
  };

  std::vector<Column> columns;  // Of the last table that was read.
  std::vector<std::string> sheets;
  std::vector<std::string> first_spellings;  // Of a spelling list, in the order of the file.
};

// A file's words, and how they were read.
struct WordFile : words::WordList {
  int64_t skipped = 0;                        // Entries that nobody could finish.
  std::vector<std::string> skipped_examples;  // As in the file, so Quote them.
  std::string encoding;
  std::string layout;
  std::vector<std::string> notes;  // What else was decided, as printable sentences.
};

}  // namespace hangman::word_files
