#include "engine/strategies/chooser.h"

#include "engine/base/status_macros.h"

namespace hangman::strategies {

absl::StatusOr<rules::Game> DealGame(const Chooser& chooser, const words::Dictionary& dictionary,
                                     search::Solutions& solutions, rules::Position position,
                                     uint64_t seed, search::SearchBudget& budget) {
  const words::WordTable& table = dictionary.words(position.length());
  std::optional<words::Word> word;
  if (chooser.uses_seed() && !table.empty()) {
    base::Random random(seed);
    if (const std::optional<words::WordId> id = chooser.Deal(
            {dictionary.alphabet(), table, random, position.misses_allowed(), solutions}, budget))
      word = words::CopyOf(table.word(*id));
  }
  RETURN_IF_ERROR(budget.status());
  return rules::Game::At(dictionary, std::move(position), std::move(word));
}

absl::StatusOr<Answer> AnswerGuess(const Chooser& chooser, rules::Game& game, words::Letter letter,
                                   search::SearchBudget& budget) {
  RETURN_IF_ERROR(game.position().CheckLetter(letter));
  const std::optional<words::Word>& word = game.dealt_word();
  const Answer answer = word ? Answer{.places = words::PlacesOf(letter, *word)}
                             : chooser.Keep({game.position(), game.candidates(), letter}, budget);
  RETURN_IF_ERROR(budget.status());
  game.RecordLetter(letter, answer.places);
  return answer;
}

}  // namespace hangman::strategies
