#pragma once

#include <span>
#include <vector>

#include "engine/spelling/letter_model.h"
#include "engine/spelling/remainder_fit.h"
#include "engine/words/letters.h"

namespace hangman::spelling {

// A weighted sample of the ways to fill in a pattern.
struct Completions {
  struct Entry {
    words::LetterSet letters;  // Those that the word holds.
    double share;              // Its own, plus that of any unlikely words that it stands for.
  };

  words::WordView word(size_t entry) const {
    const size_t length = rows.size() / entries.size();
    return words::WordView(rows).subspan(entry * length, length);
  }

  std::vector<words::Letter> rows;  // The entries' words, end to end.
  std::vector<Entry> entries;       // Their shares add up to 1.
  double chance = 1;                // That the model spells a word that fits. Above zero.
};

// At most `beam` of the words that have one of `allowed` in each place, where no set is empty. The
// result is exact if there are no more words than that, and the same on every call.
Completions SampleCompletions(const LetterModel& model, const RemainderFit::Trigrams& trigrams,
                              std::span<const words::LetterSet> allowed, int beam);

}  // namespace hangman::spelling
