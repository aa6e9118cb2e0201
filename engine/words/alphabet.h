#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/text.h"
#include "engine/words/letters.h"

namespace hangman {

// The letters that can be guessed, and the translation between them and text. "Alphabetical"
// means by code point, because a collation may change with the version of ICU.
class Alphabet {
 public:
  // The letters of `words`, which are folded, plus a-z if most of their text is Latin.
  static absl::StatusOr<Alphabet> OfWords(std::span<const std::string> words);

  // Exactly the characters of `letters`.
  static absl::StatusOr<Alphabet> OfLetters(absl::string_view letters);

  int size() const { return static_cast<int>(characters_.size()); }
  LetterSet all() const { return LetterSet::Below(size()); }

  // The letter that a folded character stands for.
  std::optional<Letter> Find(char32_t character) const;

  // These fold the case, and refuse what is not in the alphabet.
  absl::StatusOr<Letter> ReadLetter(absl::string_view text) const;
  absl::StatusOr<Word> ReadLetters(absl::string_view text) const;

  void Append(Letter letter, std::string& text) const { AppendUtf8(characters_[letter], text); }
  std::string Spell(Letter letter) const;
  std::string Spell(WordView word) const;
  std::string Spell(LetterSet letters) const;

  // The refusal of a character that Find does not know.
  absl::Status Refuse(char32_t character) const;

 private:
  static absl::StatusOr<Alphabet> OfCharacters(std::u32string characters);
  explicit Alphabet(std::u32string characters);

  std::u32string characters_;  // Ascending.
  std::array<std::optional<Letter>, 128> ascii_;
};

}  // namespace hangman
