#include "engine/rules/game.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"

namespace hangman::rules {

absl::StatusOr<Game> Game::At(const words::Dictionary& dictionary, Position position,
                              std::optional<words::Word> word) {
  const words::WordTable& table = dictionary.words(position.length());
  if (word ? !position.Fits(*word) : Candidates(table, position).empty()) {
    return base::Error(
        base::Reason::kNoWordFits,
        absl::StrCat(word ? "the word does not fit" : "no word fits", " the pattern \"",
                     position.pattern(), "\" and the guesses so far"),
        {{"pattern", position.pattern()}});
  }
  return Game(dictionary, std::move(position), std::move(word));
}

words::Word Game::FinalWord() const {
  return word_ ? *word_ : words::CopyOf(table().word(candidates().words().front()));
}

absl::StatusOr<words::Places> Game::GuessWord(words::WordView word) {
  RETURN_IF_ERROR(position_.CheckWord(word));
  // A chooser that is bound to no word grants one only when it has no other.
  const bool right = (word_ || candidates().size() == 1) && std::ranges::equal(word, FinalWord());
  const words::Places uncovered = right ? position_.hidden() : words::Places();
  position_.RecordWord(word, right);
  return uncovered;
}

absl::Status Game::Resign() {
  RETURN_IF_ERROR(position_.CheckPlaying());
  position_.RecordResignation();
  return absl::OkStatus();
}

std::optional<words::Word> Game::SettleForClue(uint64_t seed) {
  if (word_) return std::nullopt;
  const std::vector<words::WordId> ids = candidates().words().ids();
  const auto has_clue = [&](words::WordId id) {
    return !dictionary_->EntryOf(position_.length(), id).clue.empty();
  };
  if (std::ranges::none_of(ids, has_clue)) return std::nullopt;
  word_ = words::CopyOf(table().word(ids[base::Random(seed).Below(static_cast<int>(ids.size()))]));
  return word_;
}

}  // namespace hangman::rules
