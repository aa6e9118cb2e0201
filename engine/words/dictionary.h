#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/words/alphabet.h"
#include "engine/words/word_table.h"

namespace hangman {

// A word list, stored for play. Immutable, so any thread may use it.
class Dictionary {
 public:
  // `words` are as in WordList.
  static absl::StatusOr<Dictionary> Build(std::span<const std::string> words);

  const Alphabet& alphabet() const { return alphabet_; }

  // The words of a length from 1 to kMaxLength, which may be none.
  const WordTable& words(int length) const { return tables_[length - 1]; }

  // The lengths that have words, ascending.
  std::vector<int> lengths() const;

 private:
  explicit Dictionary(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  Alphabet alphabet_;
  std::vector<WordTable> tables_;
};

// The refusal of a length, or a range of them, in which the dictionary `name` has no words.
absl::Status NoWordsError(absl::string_view asked, absl::string_view name,
                          std::span<const int> lengths);

}  // namespace hangman
