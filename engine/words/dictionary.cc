#include "engine/words/dictionary.h"

#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::words {

absl::StatusOr<Dictionary> Dictionary::Build(std::span<const std::string> words) {
  return Build(words, {}, /*fold_accents=*/false);
}

absl::StatusOr<Dictionary> Dictionary::Build(const WordList& list) {
  return Build(list.words, list.spellings, list.accents_folded);
}

absl::StatusOr<Dictionary> Dictionary::Build(std::span<const std::string> words,
                                             std::span<const std::string> spellings,
                                             bool fold_accents) {
  ASSIGN_OR_RETURN(const Alphabet alphabet, Alphabet::OfWords(words, fold_accents));
  Dictionary dictionary(alphabet);
  std::array<std::vector<Letter>, kMaxLength> rows;
  Word word;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && words[i] == words[i - 1]) continue;
    word.clear();
    base::ForEachCharacter(words[i], [&](char32_t character) {
      word.push_back(alphabet.Find(character).value_or(0));
    });
    std::vector<Letter>& row = rows[word.size() - 1];
    row.insert(row.end(), word.begin(), word.end());
    if (!spellings.empty() && spellings[i] != words[i]) dictionary.spellings_[word] = spellings[i];
  }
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

std::string Dictionary::Spelling(WordView word) const {
  const auto found = spellings_.find(CopyOf(word));
  return found == spellings_.end() ? alphabet_.Spell(word) : found->second;
}

absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths) {
  return absl::InvalidArgumentError(
      absl::StrCat("no words of ", asked, asked == "1" ? " letter in " : " letters in ",
                   base::Quote(name), "; lengths: ", base::ListRanges(lengths)));
}

}  // namespace hangman::words
