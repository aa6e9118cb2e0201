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

namespace hangman {

inline constexpr int kDefaultMisses = 6;

// From the guesser's side.
enum class Outcome : uint8_t { kPlaying, kWon, kLost };

// Everything that the guesser can see, and the rules for changing it. It refers to its alphabet,
// which must outlive it.
class Position {
 public:
  // The start of a game in which miss number `misses` loses.
  static absl::StatusOr<Position> Opening(const Alphabet& alphabet, int length, int misses);

  // A position in mid-game. `guessed` may repeat letters, and need not name those in the pattern.
  static absl::StatusOr<Position> Read(const Alphabet& alphabet, absl::string_view pattern,
                                       absl::string_view guessed, int misses_left);

  const Alphabet& alphabet() const { return *alphabet_; }
  int length() const { return static_cast<int>(shown_.size()); }
  int misses_left() const { return misses_left_; }
  Outcome outcome() const;

  Places hidden() const { return hidden_; }
  // The letter in a place that is not hidden.
  Letter shown(int place) const { return shown_[place]; }
  // The answer that a guessed letter had.
  Places AnswerTo(Letter letter) const { return PlacesOf(letter, shown_); }
  // With '-' for each hidden letter.
  std::string pattern() const;

  LetterSet guessed() const { return hits_ | missed_; }
  LetterSet hits() const { return hits_; }
  LetterSet missed() const { return missed_; }
  LetterSet unguessed() const { return alphabet_->all() - guessed(); }
  WordView guessed_in_order() const { return order_; }
  std::span<const Word> wrong_words() const { return wrong_words_; }

  // Whether `word` agrees with the answer to every letter.
  bool Fits(WordView word) const;

  // Whether a move may be made at all, and whether this one may.
  absl::Status CheckPlaying() const;
  absl::Status CheckLetter(Letter letter) const;
  absl::Status CheckWord(WordView word) const;

  // The places that a chooser's new `pattern` gives to an unguessed `letter`. Fails, with the end
  // of a sentence about the pattern, if it is not this one with that letter filled in.
  absl::StatusOr<Places> ReadAnswer(Letter letter, absl::string_view pattern) const;

  // These take a move that passed its check. A letter's `places` are hidden ones; none is a miss.
  void RecordLetter(Letter letter, Places places);
  void RecordWord(WordView word, bool right);
  void RecordResignation() { resigned_ = true; }

  // A whole-word miss from before this position was read, which misses_left already counts.
  void RecallWrongWord(WordView word) { wrong_words_.push_back(CopyOf(word)); }

  bool operator==(const Position&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Position& position) {
    return Hash::combine(std::move(hash), position.shown_, position.missed_.bits());
  }

 private:
  static constexpr Letter kHidden = 0xFF;

  Position(const Alphabet& alphabet, int length, int misses);

  const Alphabet* alphabet_;
  Word shown_;
  Places hidden_;
  LetterSet hits_;
  LetterSet missed_;
  Word order_;
  std::vector<Word> wrong_words_;
  int misses_left_;
  bool resigned_ = false;
};

}  // namespace hangman
