#include "engine/strategies/chooser.h"

#include "engine/base/status_macros.h"

namespace hangman {

absl::StatusOr<Game> DealGame(const Chooser& chooser, const Dictionary& dictionary,
                              Position position, uint64_t seed, SearchBudget& budget) {
  const WordTable& table = dictionary.words(position.length());
  std::optional<Word> word;
  if (chooser.uses_seed() && !table.empty()) {
    Random random(seed);
    if (const std::optional<WordId> id = chooser.Deal(table, random, budget))
      word = CopyOf(table.word(*id));
  }
  RETURN_IF_ERROR(budget.status());
  return Game::At(dictionary, std::move(position), std::move(word));
}

absl::StatusOr<Answer> AnswerGuess(const Chooser& chooser, Game& game, Letter letter,
                                   SearchBudget& budget) {
  RETURN_IF_ERROR(game.position().CheckLetter(letter));
  const std::optional<Word>& word = game.dealt_word();
  const Answer answer = word ? Answer{.places = PlacesOf(letter, *word)}
                             : chooser.Keep({game.position(), game.candidates(), letter}, budget);
  RETURN_IF_ERROR(budget.status());
  game.RecordLetter(letter, answer.places);
  return answer;
}

}  // namespace hangman
