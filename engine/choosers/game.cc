#include "engine/choosers/game.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"

namespace hangman {

Game::Game(const WordTable& table, const Chooser& chooser, Position position,
           std::optional<Word> word)
    : table_(&table), chooser_(chooser), position_(std::move(position)), word_(std::move(word)) {}

absl::StatusOr<Game> Game::FromSeed(const Dictionary& dictionary, const Chooser& chooser,
                                    Position position, uint64_t seed, SearchBudget& budget) {
  const WordTable& table = dictionary.words(position.length());
  std::optional<Word> word;
  if (chooser.deal != nullptr && !table.empty()) {
    Random random(seed);
    if (const std::optional<WordId> id = chooser.deal(table, random, budget)) {
      word = CopyOf(table.word(*id));
    }
  }
  RETURN_IF_ERROR(budget.status());
  return FromWord(dictionary, chooser, std::move(position), std::move(word));
}

absl::StatusOr<Game> Game::FromWord(const Dictionary& dictionary, const Chooser& chooser,
                                    Position position, std::optional<Word> word) {
  const WordTable& table = dictionary.words(position.length());
  const bool possible =
      word ? position.Fits(*word) : chooser.keep != nullptr && !Candidates(table, position).empty();
  if (!possible) {
    return absl::InvalidArgumentError(absl::StrCat(word ? "the word does not fit" : "no word fits",
                                                   " the pattern \"", position.pattern(),
                                                   "\" and the guesses so far"));
  }
  return Game(table, chooser, std::move(position), std::move(word));
}

Word Game::FinalWord() const {
  return word_ ? *word_ : CopyOf(table_->word(candidates().words().front()));
}

absl::string_view Game::secret_strategy() const {
  if (chooser_.honesty != Honesty::kSecret) return "";
  return (word_ ? RandomChooser() : EvilChooser()).name;
}

absl::StatusOr<Answer> Game::GuessLetter(Letter letter, SearchBudget& budget) {
  RETURN_IF_ERROR(position_.CheckLetter(letter));
  const Answer kept =
      word_ ? Answer{.places = PlacesOf(letter, *word_)}
            : chooser_.keep({position_, candidates(), letter}, chooser_.depth, budget);
  RETURN_IF_ERROR(budget.status());
  position_.RecordLetter(letter, kept.places);
  return kept;
}

absl::StatusOr<Places> Game::GuessWord(WordView word) {
  RETURN_IF_ERROR(position_.CheckWord(word));
  // A chooser that is bound to no word grants one only when it has no other.
  const bool right = (word_ || candidates().size() == 1) && std::ranges::equal(word, FinalWord());
  const Places uncovered = right ? position_.hidden() : Places();
  position_.RecordWord(word, right);
  return uncovered;
}

absl::Status Game::Resign() {
  RETURN_IF_ERROR(position_.CheckPlaying());
  position_.RecordResignation();
  return absl::OkStatus();
}

}  // namespace hangman
