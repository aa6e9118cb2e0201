// The lines of a hunspell dictionary, such as "anchor/SM po:noun".
#pragma once

#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// The line without its affix flags and its fields.
absl::string_view HunspellStem(absl::string_view line);

// Tells which lines list a misspelling, by the flag that the .aff file calls FORBIDDENWORD.
class ForbiddenWords {
 public:
  // `affix_file` must outlive this. If it is empty, nothing is forbidden.
  explicit ForbiddenWords(absl::string_view affix_file);

  bool Has(absl::string_view line) const;

 private:
  absl::string_view flag_;
  absl::string_view flag_type_;  // "long" for two characters, "num" for numbers, or else one.
  // A line may give a number in place of its flags. The first "AF" line only counts the others.
  std::vector<absl::string_view> aliases_;
};

}  // namespace hangman::word_files
