#include "chooser_service/spelling.h"

#include <vector>

#include "engine/status_macros.h"
#include "engine/text.h"

namespace hangman {
namespace {

bool IsSeparator(char32_t character) {
  return character == U' ' || character == U'-' || character == U'\'';
}

}  // namespace

absl::StatusOr<Phrase> Phrase::Read(const Alphabet& alphabet, absl::string_view text) {
  Phrase phrase;
  for (char32_t character : alphabet.Fold(text)) {
    if (character == U'’') character = U'\'';
    if (!IsSeparator(character)) {
      const std::optional<Letter> letter = alphabet.Find(character);
      if (!letter) return alphabet.Refuse(character);
      alphabet.Append(*letter, phrase.letters);
    }
    AppendUtf8(character, phrase.spelling);
  }
  if (phrase.letters.empty()) return absl::InvalidArgumentError("the word has no letter");
  if (phrase.spelling.size() > phrase.letters.size() + (size_t{3} * kMaxLength)) {
    return absl::InvalidArgumentError("the phrase is too long");
  }
  return phrase;
}

std::string ShowSpelling(const Position& position, absl::string_view spelling) {
  std::u32string shown = Decode(spelling);
  for (int place = 0; char32_t& character : shown) {
    if (IsSeparator(character) || place == position.length()) continue;
    if (position.hidden().contains(place++)) character = U'_';
  }
  return Encode(shown);
}

std::string ShowCommonSpelling(const Dictionary& dictionary, const Game& game) {
  const std::u32string bare = Decode(game.position().pattern());
  std::u32string common;
  const Candidates candidates = game.candidates();
  for (const WordId id : candidates.words().ids()) {
    std::u32string spelling = Decode(dictionary.Spelling(candidates.table().word(id)));
    std::erase_if(spelling, IsSeparator);
    if (common.empty()) common = spelling;
    for (size_t place = 0; place < bare.size(); ++place) {
      if (common[place] != spelling[place])
        common[place] = bare[place] == U'-' ? U'_' : bare[place];
    }
  }
  return ShowSpelling(game.position(), Encode(common));
}

}  // namespace hangman
