// Short ways to put the engine into a position and to ask its strategies.
#pragma once

#include <string>

#include "engine/strategies/registry.h"
#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman {

// For the tests' main thread. Its memo lasts from test to test, as a service's would.
inline SearchBudget& SharedBudget() {
  static SearchPool pool;
  static SearchBudget budget(pool);
  return budget;
}

// A game together with its chooser.
struct ChoosersGame : Game {
  absl::StatusOr<Answer> GuessLetter(Letter letter, SearchBudget& budget) {
    return AnswerGuess(chooser, *this, letter, budget);
  }

  Chooser chooser;
};

inline ChoosersGame NewGame(const Dictionary& dictionary, absl::string_view strategy, int length,
                            int misses, uint64_t seed = 0) {
  const Chooser chooser = Must(MakeChooser(strategy));
  const Position opening = Must(Position::Opening(dictionary.alphabet(), length, misses));
  return {Must(DealGame(chooser, dictionary, opening, seed, SharedBudget())), chooser};
}

// Returns the new pattern.
inline std::string Guess(ChoosersGame& game, absl::string_view letter) {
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
                       const Position& position, uint64_t seed = 0,
                       SearchBudget& budget = SharedBudget()) {
  const LazyWordModel model(dictionary);
  const OutcomeTable none;
  const Candidates candidates(dictionary.words(position.length()), position);
  return Must(AskForGuess(Must(MakeGuesser(guesser)),
                          {position, candidates, {.model = &model, .outcomes = &none}, seed},
                          budget));
}

inline std::string LetterIn(const Dictionary& dictionary, absl::string_view guesser,
                            const Position& position) {
  return dictionary.alphabet().Spell(AdviceIn(dictionary, guesser, position).letter);
}

// Returns the last position.
inline Position PlayOut(const Dictionary& dictionary, absl::string_view chooser,
                        absl::string_view guesser, int length, int misses) {
  ChoosersGame game = NewGame(dictionary, chooser, length, misses);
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
