#include "engine/rules/typed_board.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"

namespace hangman::rules {

std::vector<TypedWord> ReadTypedBoard(absl::string_view text) {
  const std::string plain =
      absl::StrReplaceAll(text, {{"\t", " "},
                                 {"\n", " "},
                                 {"\u00a0", " "},
                                 {"/", "  "},
                                 {"|", "  "},
                                 {"’", "'"},
                                 {",", ""},
                                 {"!", ""},
                                 {"?", "_"},
                                 {".", "_"},
                                 {"\u2010", "-"},
                                 {"-", absl::StrContains(text, '_') ? "-" : "_"}});
  std::vector<std::string> parts = absl::StrSplit(plain, ' ', absl::SkipEmpty());
  if (std::ranges::all_of(parts,
                          [](const std::string& part) { return base::Fold(part).size() == 1; })) {
    // With a space after each letter, it takes more to end a word.
    parts = absl::StrSplit(plain, "  ", absl::SkipWhitespace());
    for (std::string& part : parts) std::erase(part, ' ');
  }
  std::vector<TypedWord> words;
  for (const std::string& part : parts) {
    const char* before = words.empty() ? "" : " ";
    for (const absl::string_view pattern : absl::StrSplit(part, '-', absl::SkipEmpty())) {
      words.push_back({before, std::string(pattern)});
      before = "-";
    }
  }
  return words;
}

}  // namespace hangman::rules
