#pragma once

#include <array>
#include <memory>

#include "engine/rules/position.h"
#include "engine/words/dictionary.h"
#include "engine/words/letters.h"

namespace hangman::spelling {

// What a list's words look like, for guessing a word that may or may not be among them. See
// docs/ngram.md. Immutable, so any thread may use it.
class WordModel {
 public:
  // Trains. It refers to `dictionary`, which must outlive it.
  explicit WordModel(const words::Dictionary& dictionary);

  // For each unguessed letter, its chance of being in the word; zero for the others. `position` is
  // in play, has an unguessed letter and uses the dictionary's alphabet. Only its pattern and its
  // guessed letters matter.
  std::array<double, words::kMaxLetters> Chances(const rules::Position& position) const;

 private:
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

}  // namespace hangman::spelling
