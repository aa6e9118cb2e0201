// Short ways to put the engine into a position and to ask its strategies.
#pragma once

#include <string>

#include "engine/choosers/game.h"
#include "engine/guessers/guesser.h"
#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman {

// For the tests' main thread. Its memo lasts from test to test, as a service's would.
inline SearchBudget& SharedBudget() {
  static SearchPool pool;
  static SearchBudget budget(pool);
  return budget;
}

inline Game NewGame(const Dictionary& dictionary, absl::string_view chooser, int length, int misses,
                    uint64_t seed = 0) {
  return Must(Game::FromSeed(dictionary, Must(FindChooser(chooser)),
                             Must(Position::Opening(dictionary.alphabet(), length, misses)), seed,
                             SharedBudget()));
}

// Returns the new pattern.
inline std::string Guess(Game& game, absl::string_view letter) {
  Must(game.GuessLetter(Must(game.position().alphabet().ReadLetter(letter)), SharedBudget()));
  return game.position().pattern();
}

inline absl::StatusOr<Places> GuessWord(Game& game, absl::string_view word) {
  return game.GuessWord(Must(game.position().alphabet().ReadLetters(word)));
}

inline std::string FinalWord(const Game& game) {
  return game.position().alphabet().Spell(game.FinalWord());
}

inline Advice AdviceIn(const Dictionary& dictionary, absl::string_view guesser,
                       const Position& position) {
  const LazyWordModel model(dictionary);
  const OutcomeTable none;
  return Must(Advise(*Must(FindGuesser(guesser)), position,
                     Candidates(dictionary.words(position.length()), position), SharedBudget(),
                     {.model = &model, .outcomes = &none}));
}

inline std::string LetterIn(const Dictionary& dictionary, absl::string_view guesser,
                            const Position& position) {
  return dictionary.alphabet().Spell(AdviceIn(dictionary, guesser, position).letter);
}

// Returns the last position.
inline Position PlayOut(const Dictionary& dictionary, absl::string_view chooser,
                        absl::string_view guesser, int length, int misses) {
  Game game = NewGame(dictionary, chooser, length, misses);
  while (game.position().outcome() == Outcome::kPlaying) {
    Guess(game, LetterIn(dictionary, guesser, game.position()));
  }
  return game.position();
}

inline Position At(const Dictionary& dictionary, absl::string_view pattern,
                   absl::string_view guessed = "", int misses_left = kDefaultMisses) {
  return Must(Position::Read(dictionary.alphabet(), pattern, guessed, misses_left));
}

inline Words CandidatesIn(const Dictionary& dictionary, const Position& position) {
  const Candidates candidates(dictionary.words(position.length()), position);
  return Spell(dictionary, candidates.table(), candidates.words());
}

}  // namespace hangman
