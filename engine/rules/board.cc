#include "engine/rules/board.h"

#include "engine/base/text.h"
#include "engine/words/phrase.h"

namespace hangman::rules {

std::string ShowBoard(const Position& position, absl::string_view spelling) {
  std::u32string shown = base::Decode(spelling);
  for (int place = 0; char32_t& character : shown) {
    if (words::SeparatorOf(character) != 0 || place == position.length()) continue;
    if (position.hidden().contains(place++)) character = U'_';
  }
  return base::Encode(shown);
}

std::string ShowCommonBoard(const words::Dictionary& dictionary, const Game& game) {
  const std::u32string bare = base::Decode(game.position().pattern());
  std::u32string common;
  const Candidates candidates = game.candidates();
  for (const words::WordId id : candidates.words().ids()) {
    const std::u32string spelling =
        base::Decode(words::WithoutSeparators(dictionary.Spelling(candidates.table().word(id))));
    if (common.empty()) common = spelling;
    for (size_t place = 0; place < bare.size(); ++place) {
      if (common[place] != spelling[place])
        common[place] = bare[place] == U'-' ? U'_' : bare[place];
    }
  }
  return ShowBoard(game.position(), base::Encode(common));
}

}  // namespace hangman::rules
