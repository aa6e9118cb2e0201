#pragma once

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "engine/choosers/chooser.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"

namespace hangman {

// A game as the chooser sees it: the position, and the word if there is one yet. It refers to its
// dictionary, which must outlive it. A refused move changes nothing.
class Game {
 public:
  // Lets the chooser deal from `seed`. The same seed deals the same word at any point of a game.
  static absl::StatusOr<Game> FromSeed(const Dictionary& dictionary, const Chooser& chooser,
                                       Position position, uint64_t seed, SearchBudget& budget);

  // Goes on with the word that was dealt or given, which need not be in the dictionary, or with
  // none. Fails if no word could have led to `position`.
  static absl::StatusOr<Game> FromWord(const Dictionary& dictionary, const Chooser& chooser,
                                       Position position, std::optional<Word> word);

  const Position& position() const { return position_; }
  Candidates candidates() const { return {*table_, position_}; }

  // The word that the chooser is bound to, if it is.
  const std::optional<Word>& dealt_word() const { return word_; }

  // What the chooser says the word was, if the game ends now.
  Word FinalWord() const;

  // The strategy that is really being played, where that is a secret; empty otherwise.
  absl::string_view secret_strategy() const;

  // Each returns the places that it uncovered.
  absl::StatusOr<Answer> GuessLetter(Letter letter, SearchBudget& budget);
  absl::StatusOr<Places> GuessWord(WordView word);

  absl::Status Resign();

 private:
  Game(const WordTable& table, const Chooser& chooser, Position position, std::optional<Word> word);

  const WordTable* table_;
  Chooser chooser_;
  Position position_;
  std::optional<Word> word_;  // Without it, there is always a candidate.
};

}  // namespace hangman
