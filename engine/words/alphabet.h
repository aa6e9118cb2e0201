#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/base/text.h"
#include "engine/words/letters.h"

namespace hangman::words {

// How often each code point occurs in `words`. It reaches at least as far as "ı".
std::vector<int64_t> CountCharacters(std::span<const std::string> words);

// The letters that can be guessed, and the translation between them and text. "Alphabetical"
// means by code point, because a collation may change with the version of ICU.
class Alphabet {
 public:
  // The letters of `words`, which are folded, plus a-z if most of their text is Latin. With
  // `fold_accents` they have no accents, and an accented character stands for its bare letter.
  static absl::StatusOr<Alphabet> OfWords(std::span<const std::string> words,
                                          bool fold_accents = false);

  // Exactly the characters of `letters`. By default, "I" is the capital of "ı" if that is one of
  // them.
  static absl::StatusOr<Alphabet> OfLetters(absl::string_view letters, bool fold_accents = false,
                                            std::optional<bool> dotless_i = std::nullopt);

  int size() const { return static_cast<int>(characters_.size()); }
  LetterSet all() const { return LetterSet::Below(size()); }

  bool folds_accents() const { return fold_accents_; }
  bool dotless_i() const { return dotless_i_; }

  // Typed text in lower case. Where "ı" is an everyday letter, as in Turkish, "I" is its capital.
  base::Folded Fold(absl::string_view text) const { return base::FoldLetters(text, dotless_i_); }

  // The letter that a folded character stands for.
  std::optional<Letter> Find(char32_t character) const;

  // These fold the case, and refuse what is not in the alphabet.
  absl::StatusOr<Letter> ReadLetter(absl::string_view text) const;
  absl::StatusOr<Word> ReadLetters(absl::string_view text) const;

  void Append(Letter letter, std::string& text) const {
    base::AppendUtf8(characters_[letter], text);
  }
  std::string Spell(Letter letter) const;
  std::string Spell(WordView word) const;
  std::string Spell(LetterSet letters) const;

  // The refusal of a character that Find does not know.
  absl::Status Refuse(char32_t character) const;

  Alphabet() = default;  // To be filled from an image.
  void Transfer(auto& image) { image(characters_, ascii_, fold_accents_, dotless_i_); }

 private:
  static absl::StatusOr<Alphabet> OfCharacters(std::u32string characters, bool fold_accents,
                                               bool dotless_i);
  Alphabet(std::u32string characters, bool fold_accents, bool dotless_i);

  std::u32string characters_;  // Ascending.
  std::array<std::optional<Letter>, 128> ascii_;
  bool fold_accents_ = false;
  bool dotless_i_ = false;
};

}  // namespace hangman::words
