#pragma once

#include <utility>
#include <vector>

#include "engine/rules/position.h"
#include "engine/words/word_set.h"
#include "engine/words/word_table.h"

namespace hangman {

// The candidates that would give one answer to a guess.
struct Family {
  Places places;  // Empty for the miss.
  int size = 0;
};

// The words that fit a position. It refers to their table, which must outlive it.
class Candidates {
 public:
  // At the start of a game.
  explicit Candidates(const WordTable& table);

  // `table` has the position's length.
  Candidates(const WordTable& table, const Position& position);

  const WordTable& table() const { return *table_; }
  const WordSet& words() const { return words_; }
  Places hidden() const { return hidden_; }
  bool empty() const { return words_.empty(); }
  int size() const { return words_.size(); }

  SetKey key() const;

  // For each of `letters`, the candidates that hold it.
  LetterCounts CountHolders(LetterSet letters) const;

  // Of the families of a new guess, the largest; among equals, the one whose pattern is
  // alphabetically first, with '-' before every letter.
  Family LargestFamily(Letter letter) const;

  // Keeps the family that gives this answer.
  void Narrow(Letter letter, Places places);

 private:
  const WordTable* table_;
  WordSet words_;
  Places hidden_;
};

}  // namespace hangman
