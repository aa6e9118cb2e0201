#include "engine/words/alphabet.h"

#include <unicode/uscript.h>

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"

namespace hangman::words {

std::vector<int64_t> CountCharacters(std::span<const std::string> words) {
  std::vector<int64_t> uses(U'ı' + 1);
  for (const std::string& word : words) {
    base::ForEachCharacter(word, [&](char32_t character) {
      if (character >= uses.size()) uses.resize(character + 1);
      ++uses[character];
    });
  }
  return uses;
}

absl::StatusOr<Alphabet> Alphabet::OfWords(std::span<const std::string> words, bool fold_accents) {
  const std::vector<int64_t> uses = CountCharacters(words);
  std::u32string characters;
  int64_t latin_lead = 0;
  for (char32_t character = 0; character < uses.size(); ++character) {
    if (uses[character] == 0) continue;
    characters.push_back(character);
    const bool latin = uscript_hasScript(static_cast<UChar32>(character), USCRIPT_LATIN) != 0;
    latin_lead += latin ? uses[character] : -uses[character];
  }
  if (latin_lead > 0) characters += U"abcdefghijklmnopqrstuvwxyz";
  // A Turkish name or two must not change what "I" means in another language.
  return OfCharacters(std::move(characters), fold_accents, uses[U'ı'] * 10 > uses[U'i']);
}

absl::StatusOr<Alphabet> Alphabet::OfLetters(absl::string_view letters, bool fold_accents,
                                             std::optional<bool> dotless_i) {
  return OfCharacters(base::Decode(letters), fold_accents,
                      dotless_i.value_or(absl::StrContains(letters, "ı")));
}

absl::StatusOr<Alphabet> Alphabet::OfCharacters(std::u32string characters, bool fold_accents,
                                                bool dotless_i) {
  std::ranges::sort(characters);
  characters.erase(std::ranges::unique(characters).begin(), characters.end());
  if (characters.empty() || characters.size() > kMaxLetters) {
    return absl::FailedPreconditionError(absl::StrCat("the alphabet has ", characters.size(),
                                                      " letters; it must have 1 to ", kMaxLetters));
  }
  return Alphabet(std::move(characters), fold_accents, dotless_i);
}

Alphabet::Alphabet(std::u32string characters, bool fold_accents, bool dotless_i)
    : characters_(std::move(characters)), fold_accents_(fold_accents), dotless_i_(dotless_i) {
  for (const Letter letter : all()) {
    if (characters_[letter] < ascii_.size()) ascii_[characters_[letter]] = letter;
  }
}

std::optional<Letter> Alphabet::Find(char32_t character) const {
  if (character < ascii_.size()) return ascii_[character];
  if (character == U'ς') character = U'σ';
  const size_t rank = characters_.find(fold_accents_ ? base::WithoutAccents(character) : character);
  if (rank == std::u32string::npos) return std::nullopt;
  return static_cast<Letter>(rank);
}

absl::StatusOr<Letter> Alphabet::ReadLetter(absl::string_view text) const {
  const base::Folded characters = Fold(text);
  if (characters.size() != 1) {
    return base::Error(base::Reason::kNotALetter,
                       absl::StrCat(base::Quote(text), " is not a single letter"),
                       {{"text", text}});
  }
  const std::optional<Letter> letter = Find(characters.front());
  if (!letter) return Refuse(characters.front());
  return *letter;
}

absl::StatusOr<Word> Alphabet::ReadLetters(absl::string_view text) const {
  Word word;
  for (const char32_t character : Fold(text)) {
    const std::optional<Letter> letter = Find(character);
    if (!letter) return Refuse(character);
    word.push_back(*letter);
  }
  return word;
}

std::string Alphabet::Spell(Letter letter) const { return Spell(LetterSet::Of(letter)); }

std::string Alphabet::Spell(WordView word) const {
  std::string text;
  for (const Letter letter : word) Append(letter, text);
  return text;
}

std::string Alphabet::Spell(LetterSet letters) const {
  std::string text;
  for (const Letter letter : letters) Append(letter, text);
  return text;
}

absl::Status Alphabet::Refuse(char32_t character) const {
  const std::string letter = base::Encode({&character, 1});
  return base::Error(
      base::Reason::kNotInAlphabet,
      absl::StrCat(base::Quote(letter), " is not in the alphabet; letters: ", Spell(all())),
      {{"letter", letter}, {"alphabet", Spell(all())}});
}

}  // namespace hangman::words
