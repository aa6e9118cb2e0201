#pragma once

#include <array>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/base/callbacks.h"
#include "engine/base/image.h"
#include "engine/rules/position.h"
#include "engine/spelling/completions.h"
#include "engine/words/dictionary.h"

namespace hangman::spelling {

// What a list's words look like, for guessing a word that may or may not be among them. See
// docs/contributors/algorithms.md. It ignores the list's weights. Immutable, so any thread may use
// it.
class WordModel {
 public:
  // Trains. If `cancelled` says so, it stops early and is of no use.
  explicit WordModel(const words::Dictionary& dictionary,
                     const base::Cancelled& cancelled = base::NeverCancelled);

  // For each unguessed letter, its chance of being in the word; zero for the others. `position` is
  // in play, has an unguessed letter and uses the dictionary's alphabet. Only its pattern and its
  // guessed letters matter.
  words::LetterChances Chances(const rules::Position& position) const;

  // Visits a sample of the unlisted words that fit such a position. The weights of all the words
  // that it could visit at the start of a game add up to a little more than the number of listed
  // ones.
  using Visit =
      absl::FunctionRef<void(words::WordView word, words::LetterSet letters, double weight)>;
  void SampleUnlisted(const rules::Position& position, Visit visit) const;

  // Of a model in an image, which was trained on `dictionary`.
  static WordModel Load(base::ImageReader& image, const words::Dictionary& dictionary);
  void Transfer(auto& image) { image(derived_, letters_, trigrams_, spelled_scale_); }

 private:
  WordModel() = default;

  Completions Spell(const rules::Position& position) const;

  words::Dictionary dictionary_;
  std::vector<words::WordTable> derived_;
  LetterModel letters_;
  RemainderFit::Trigrams trigrams_;
  // For each length, what turns the letter model's chances into weights.
  std::array<double, words::kMaxLength> spelled_scale_{};
};

}  // namespace hangman::spelling
