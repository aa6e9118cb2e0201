#include "engine/words/dictionary.h"

#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "engine/text.h"

namespace hangman {

absl::StatusOr<Dictionary> Dictionary::Build(std::span<const std::string> words) {
  ASSIGN_OR_RETURN(Alphabet alphabet, Alphabet::OfWords(words));
  std::array<std::vector<Letter>, kMaxLength> rows;
  for (const std::string& text : words) {
    ASSIGN_OR_RETURN(const Word word, alphabet.ReadLetters(text));
    std::vector<Letter>& row = rows[word.size() - 1];
    row.insert(row.end(), word.begin(), word.end());
  }
  Dictionary dictionary(std::move(alphabet));
  for (int length = 1; length <= kMaxLength; ++length) {
    dictionary.tables_.emplace_back(length, dictionary.alphabet_.size(),
                                    std::move(rows[length - 1]));
  }
  return dictionary;
}

std::vector<int> Dictionary::lengths() const {
  std::vector<int> lengths;
  for (const WordTable& table : tables_) {
    if (!table.empty()) lengths.push_back(table.length());
  }
  return lengths;
}

absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths) {
  return absl::InvalidArgumentError(absl::StrCat("no words of ", asked,
                                                 asked == "1" ? " letter in " : " letters in ",
                                                 Quote(name), "; lengths: ", ListRanges(lengths)));
}

}  // namespace hangman
