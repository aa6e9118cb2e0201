// RapidCheck generators. Few letters and short words make for many ties and shared families.
#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <string>

#include "tests/support/words.h"

namespace hangman {

inline int PickNumber(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

// Up to `most` distinct words of one length over the first `letters` letters, sorted.
inline Words PickWords(int length, int letters, int most) {
  Words words(PickNumber(1, most));
  for (std::string& word : words) {
    for (int i = 0; i < length; ++i) word += static_cast<char>('a' + PickNumber(0, letters - 1));
  }
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

// The first `letters` letters in some order.
inline std::string PickGuesses(int letters) {
  std::string guesses;
  for (int i = 0; i < letters; ++i) guesses.insert(PickNumber(0, i), 1, static_cast<char>('a' + i));
  return guesses;
}

}  // namespace hangman
