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

struct ReadingOptions {
  std::string encoding;  // Any name that ICU has a converter for. Detected if empty.
  std::string layout;    // One of LayoutNames(). Detected if empty.
  std::string locale;    // The language whose rules of case apply, such as "tr".
  bool fold_accents = false;
  // For a spelling list: spaces, hyphens and apostrophes may stand between an entry's letters.
  bool phrases = false;
  OptionNames names;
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
