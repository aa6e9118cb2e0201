#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/words/alphabet.h"
#include "engine/words/letters.h"

namespace hangman::rules {

inline constexpr int kDefaultMisses = 6;

// From the guesser's side.
enum class Outcome : uint8_t { kPlaying, kWon, kLost };

// Everything that the guesser can see, and the rules for changing it. It refers to its alphabet,
// which must outlive it.
class Position {
 public:
  // The start of a game in which miss number `misses` loses.
  static absl::StatusOr<Position> Opening(const words::Alphabet& alphabet, int length, int misses);

  // A position in mid-game. `guessed` may repeat letters, and need not name those in the pattern.
  static absl::StatusOr<Position> Read(const words::Alphabet& alphabet, absl::string_view pattern,
                                       absl::string_view guessed, int misses_left);

  const words::Alphabet& alphabet() const { return *alphabet_; }
  int length() const { return static_cast<int>(shown_.size()); }
  int misses_left() const { return misses_left_; }
  // The misses that were left at the start.
  int misses_allowed() const;
  Outcome outcome() const;

  words::Places hidden() const { return hidden_; }
  // The letter in a place that is not hidden.
  words::Letter shown(int place) const { return shown_[place]; }
  // The answer that a guessed letter had.
  words::Places AnswerTo(words::Letter letter) const { return words::PlacesOf(letter, shown_); }
  // With '-' for each hidden letter.
  std::string pattern() const;

  words::LetterSet guessed() const { return hits_ | missed_; }
  words::LetterSet hits() const { return hits_; }
  words::LetterSet missed() const { return missed_; }
  words::LetterSet unguessed() const { return alphabet_->all() - guessed(); }
  words::WordView guessed_in_order() const { return order_; }
  std::span<const words::Word> wrong_words() const { return wrong_words_; }

  // Whether `word` agrees with the answer to every letter.
  bool Fits(words::WordView word) const;

  // Whether a move may be made at all, and whether this one may.
  absl::Status CheckHasHidden() const;
  absl::Status CheckPlaying() const;
  absl::Status CheckLetter(words::Letter letter) const;
  absl::Status CheckWord(words::WordView word) const;

  // The places that a chooser's new `pattern` gives to an unguessed `letter`. Fails unless it is
  // the old pattern with that letter filled in. The message goes after "the pattern", as in
  // "changes other letters".
  absl::StatusOr<words::Places> ReadAnswer(words::Letter letter, absl::string_view pattern) const;

  // These take a move that passed its check. A letter's `places` are hidden ones; none is a miss.
  void RecordLetter(words::Letter letter, words::Places places);
  void RecordWord(words::WordView word, bool right);
  void RecordResignation() { resigned_ = true; }

  // A whole-word miss from before this position was read, which misses_left already counts.
  void RecallWrongWord(words::WordView word) { wrong_words_.push_back(words::CopyOf(word)); }

  bool operator==(const Position&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Position& position) {
    return Hash::combine(std::move(hash), position.shown_, position.missed_.bits());
  }

 private:
  static constexpr words::Letter kHidden = 0xFF;

  Position(const words::Alphabet& alphabet, int length, int misses);

  const words::Alphabet* alphabet_;
  words::Word shown_;
  words::Places hidden_;
  words::LetterSet hits_;
  words::LetterSet missed_;
  words::Word order_;
  std::vector<words::Word> wrong_words_;
  int misses_left_;
  bool resigned_ = false;
};

}  // namespace hangman::rules
