#pragma once

#include <span>
#include <vector>

#include "engine/ngram/letter_model.h"
#include "engine/ngram/outlook.h"
#include "engine/words/letters.h"

namespace hangman {

// A way to fill in a pattern.
struct Completion {
  Word word;
  double weight;  // Its own chance, or that of all the unlikely words that it stands for.
};

// At most `beam` words that have one of `allowed` in each place. The weights of those with any
// property add up to an estimate of the chance that `model` spells a word with that property.
// The same arguments give the same sample.
std::vector<Completion> SampleCompletions(const LetterModel& model, const Outlook::Triples& triples,
                                          std::span<const LetterSet> allowed, int beam);

}  // namespace hangman
