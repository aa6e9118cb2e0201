// Short ways to put the engine into a position and to ask its strategies.
#pragma once

#include <string>

#include "engine/strategies/registry.h"
#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman {

// For the tests' main thread. Its memo lasts from test to test, as a service's would.
inline search::SearchBudget& SharedBudget() {
  static search::SearchPool pool;
  static search::SearchBudget budget(pool);
  return budget;
}

// A game together with its chooser.
struct ChoosersGame : rules::Game {
  absl::StatusOr<strategies::Answer> GuessLetter(words::Letter letter,
                                                 search::SearchBudget& budget) {
    return strategies::AnswerGuess(chooser, *this, letter, budget);
  }

  strategies::Chooser chooser;
};

inline ChoosersGame NewGame(const words::Dictionary& dictionary, absl::string_view strategy,
                            int length, int misses, uint64_t seed = 0) {
  const strategies::Chooser chooser = Must(strategies::MakeChooser(strategy));
  const rules::Position opening =
      Must(rules::Position::Opening(dictionary.alphabet(), length, misses));
  search::Solutions solutions;
  return {Must(strategies::DealGame(chooser, dictionary, solutions, opening, seed, SharedBudget())),
          chooser};
}

// Returns the new pattern.
inline std::string Guess(ChoosersGame& game, absl::string_view letter) {
  Must(game.GuessLetter(Must(game.position().alphabet().ReadLetter(letter)), SharedBudget()));
  return game.position().pattern();
}

inline absl::StatusOr<words::Places> GuessWord(rules::Game& game, absl::string_view word) {
  return game.GuessWord(Must(game.position().alphabet().ReadLetters(word)));
}

inline std::string FinalWord(const rules::Game& game) {
  return game.position().alphabet().Spell(game.FinalWord());
}

inline strategies::Advice AdviceIn(const words::Dictionary& dictionary, absl::string_view guesser,
                                   const rules::Position& position, uint64_t seed = 0,
                                   search::SearchBudget& budget = SharedBudget()) {
  const spelling::LazyWordModel model(dictionary);
  const learning::OutcomeTable none;
  const rules::Candidates candidates(dictionary.words(position.length()), position);
  return Must(strategies::AskForGuess(
      Must(strategies::MakeGuesser(guesser)),
      {position, candidates, {.model = &model, .outcomes = &none}, seed}, budget));
}

inline std::string LetterIn(const words::Dictionary& dictionary, absl::string_view guesser,
                            const rules::Position& position) {
  return dictionary.alphabet().Spell(AdviceIn(dictionary, guesser, position).letter);
}

// Returns the last position.
inline rules::Position PlayOut(const words::Dictionary& dictionary, absl::string_view chooser,
                               absl::string_view guesser, int length, int misses) {
  ChoosersGame game = NewGame(dictionary, chooser, length, misses);
  while (game.position().outcome() == rules::Outcome::kPlaying) {
    Guess(game, LetterIn(dictionary, guesser, game.position()));
  }
  return game.position();
}

inline rules::Position At(const words::Dictionary& dictionary, absl::string_view pattern,
                          absl::string_view guessed = "", int misses_left = rules::kDefaultMisses) {
  return Must(rules::Position::Read(dictionary.alphabet(), pattern, guessed, misses_left));
}

inline Words CandidatesIn(const words::Dictionary& dictionary, const rules::Position& position) {
  const rules::Candidates candidates(dictionary.words(position.length()), position);
  return Spell(dictionary, candidates.table(), candidates.words());
}

}  // namespace hangman
