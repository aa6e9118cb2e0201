#pragma once

#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/rules/position.h"
#include "engine/words/word_set.h"
#include "engine/words/word_table.h"

namespace hangman::rules {

// The candidates that would give one answer to a guess.
struct Family {
  words::Places places;  // Empty for the miss.
  int size = 0;
};

// Whether the pattern that shows a letter in `first` comes alphabetically before the one that shows
// it in `second`, with '-' before every letter.
inline bool PatternIsBefore(words::Places first, words::Places second) {
  const words::Places differing = (first - second) | (second - first);
  return !differing.empty() && second.contains(differing.front());
}

// The words that fit a position. It refers to their table, which must outlive it.
class Candidates {
 public:
  // At the start of a game.
  explicit Candidates(const words::WordTable& table);

  // `table` has the position's length.
  Candidates(const words::WordTable& table, const Position& position);

  const words::WordTable& table() const { return *table_; }
  const words::WordSet& words() const { return words_; }
  words::Places hidden() const { return hidden_; }
  bool empty() const { return words_.empty(); }
  int size() const { return words_.size(); }

  words::SetKey key() const;

  // For each of `letters`, the candidates that hold it.
  words::LetterCounts CountHolders(words::LetterSet letters) const;

  // Of the families of a new guess, the largest; among equals, the one whose pattern is
  // alphabetically first, with '-' before every letter.
  Family LargestFamily(words::Letter letter) const;
  // That one, and all the others of its size.
  std::vector<Family> LargestFamilies(words::Letter letter) const;
  // All of them, the largest first, and among equals in that same order.
  std::vector<Family> Families(words::Letter letter) const;

  // By falling weight and then alphabetically, until `visit` returns false.
  void VisitByWeight(absl::FunctionRef<bool(words::WordId)> visit) const;

  // Keeps the family that gives this answer.
  void Narrow(words::Letter letter, words::Places places);

 private:
  const words::WordTable* table_;
  words::WordSet words_;
  words::Places hidden_;
};

}  // namespace hangman::rules
