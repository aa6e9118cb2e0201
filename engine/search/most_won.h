// A quick search for the letter that wins the most weight against an honest chooser. It proves
// nothing.
#pragma once

#include <span>
#include <vector>

#include "engine/search/resources/budget.h"
#include "engine/words/letters.h"

namespace hangman::search {

// A word that the chooser may hold.
struct WeightedWord {
  words::WordView word;
  words::LetterSet letters;
  double weight;
  // It stands for many words, so telling it from the others does not yet win the game.
  bool stands_in = false;
};

// About `size` of `all`, with the same weight in all. The heavy words stay as they are. The others
// are sampled at even steps of their summed weight, and each that stays stands in for those around
// it.
std::vector<WeightedWord> SampleByWeight(std::span<const WeightedWord> all, int size);

// The one of `letters` that wins the most of `words` when the game is played out. A tie goes to the
// earlier. `words` all fit one position, and are reordered.
words::Letter MostWonLetter(std::span<WeightedWord> words, words::WordView letters,
                            words::LetterSet unguessed, int misses_left, SearchBudget& budget);

}  // namespace hangman::search
