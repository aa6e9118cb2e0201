#include "cli_client/games/typed_board.h"

#include <algorithm>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"

namespace hangman::games {

std::vector<std::string> ReadTypedBoard(absl::string_view text) {
  const std::string plain = absl::StrReplaceAll(text, {{"\t", " "},
                                                       {"\n", " "},
                                                       {"\u00a0", " "},
                                                       {"/", "  "},
                                                       {"|", "  "},
                                                       {"’", "'"},
                                                       {",", ""},
                                                       {"!", ""}});
  std::vector<std::string> parts = absl::StrSplit(plain, ' ', absl::SkipEmpty());
  const bool spaced = std::ranges::all_of(
      parts, [](const std::string& part) { return base::Fold(part).size() == 1; });
  if (!spaced) return parts;
  // With a space after each letter, it takes more to end a word.
  parts = absl::StrSplit(plain, "  ", absl::SkipWhitespace());
  for (std::string& word : parts) std::erase(word, ' ');
  return parts;
}

}  // namespace hangman::games
