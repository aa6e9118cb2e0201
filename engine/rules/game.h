#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/words/dictionary.h"

namespace hangman::rules {

// A game as the chooser sees it: the position, and the word if there is one yet. It refers to its
// dictionary, which must outlive it. A refused move changes nothing.
class Game {
 public:
  // `word` is the one that the chooser is bound to, if any, and need not be in the dictionary.
  // Fails if no word could have led to `position`.
  static absl::StatusOr<Game> At(const words::Dictionary& dictionary, Position position,
                                 std::optional<words::Word> word);

  const Position& position() const { return position_; }
  Candidates candidates() const { return {table(), position_}; }
  // The word that the chooser is bound to, if it is.
  const std::optional<words::Word>& dealt_word() const { return word_; }
  // What the chooser says the word was, if the game ends now.
  words::Word FinalWord() const;

  // Takes a letter that passed its check, and the answer of the dealt word or of some candidate.
  void RecordLetter(words::Letter letter, words::Places places) {
    position_.RecordLetter(letter, places);
  }
  // Returns the places that it uncovered.
  absl::StatusOr<words::Places> GuessWord(words::WordView word);
  absl::Status Resign();

  // A chooser without a word has no clue to give, so it settles on a candidate. Each is as likely,
  // with a clue or without, just as an honest word would be. So the clue does not tell the two
  // apart. Returns the word, or nothing if it has one already or no candidate has a clue.
  std::optional<words::Word> SettleForClue(uint64_t seed);

 private:
  Game(const words::Dictionary& dictionary, Position position, std::optional<words::Word> word)
      : dictionary_(&dictionary), position_(std::move(position)), word_(std::move(word)) {}

  const words::WordTable& table() const { return dictionary_->words(position_.length()); }

  const words::Dictionary* dictionary_;
  Position position_;
  std::optional<words::Word> word_;  // Without it, there is always a candidate.
};

}  // namespace hangman::rules
