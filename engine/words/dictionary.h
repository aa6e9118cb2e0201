#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"
#include "engine/words/word_list.h"
#include "engine/words/word_table.h"

namespace hangman::words {

// A word list, stored for play. Immutable, so any thread may use it.
class Dictionary {
 public:
  // `words` are as in WordList. One that repeats is kept once, with its first spelling.
  static absl::StatusOr<Dictionary> Build(std::span<const std::string> words);
  static absl::StatusOr<Dictionary> Build(const WordList& list);

  const Alphabet& alphabet() const { return alphabet_; }

  // The words of a length from 1 to kMaxLength, which may be none.
  const WordTable& words(int length) const { return tables_[length - 1]; }

  // The lengths that have words, ascending.
  std::vector<int> lengths() const;

  // `word` as the list writes it, accents and separators included, or else its plain letters.
  std::string Spelling(WordView word) const;
  // Whether that is more than the plain letters for any word.
  bool has_spellings() const { return !spellings_.empty(); }

 private:
  static absl::StatusOr<Dictionary> Build(std::span<const std::string> words,
                                          std::span<const std::string> spellings,
                                          bool fold_accents);
  explicit Dictionary(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  Alphabet alphabet_;
  std::vector<WordTable> tables_;
  absl::flat_hash_map<Word, std::string> spellings_;  // Only those that differ from the letters.
};

// The refusal of a length, or a range of them, in which the dictionary `name` has no words.
absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths);

}  // namespace hangman::words
