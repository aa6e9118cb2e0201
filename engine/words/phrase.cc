#include "engine/words/phrase.h"

#include <unicode/uchar.h>

#include <string_view>

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace hangman::words {

char SeparatorOf(char32_t character) {
  if (character >= U'a' && character <= U'z') return 0;
  if (u_isUWhiteSpace(static_cast<UChar32>(character)) != 0) return ' ';
  if (std::u32string_view(U"-‐‑–").find(character) != std::u32string_view::npos) return '-';
  return std::u32string_view(U"'’‘ʼ´`").find(character) != std::u32string_view::npos ? '\'' : 0;
}

std::string WithoutSeparators(absl::string_view text) {
  std::u32string characters = base::Decode(text);
  std::erase_if(characters, SeparatorOf);
  return base::Encode(characters);
}

absl::StatusOr<Phrase> Phrase::Read(const Alphabet& alphabet, absl::string_view text) {
  Phrase phrase;
  for (char32_t character : alphabet.Fold(text)) {
    if (const char separator = SeparatorOf(character)) {
      character = static_cast<char32_t>(separator);
    } else {
      const std::optional<Letter> letter = alphabet.Find(character);
      if (!letter) return alphabet.Refuse(character);
      alphabet.Append(*letter, phrase.letters);
    }
    base::AppendUtf8(character, phrase.spelling);
  }
  if (phrase.letters.empty())
    return base::Error(base::Reason::kNoLetters, "the word has no letter");
  if (const size_t most = phrase.letters.size() + (size_t{3} * kMaxLength);
      phrase.spelling.size() > most) {
    return base::Error(base::Reason::kTextTooLong, "the phrase is too long",
                       {{"field", "phrase"}, {"most", most}});
  }
  return phrase;
}

}  // namespace hangman::words
