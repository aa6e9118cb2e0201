#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/words/dictionary.h"

namespace hangman::spelling {

enum class Direction : uint8_t { kForwards, kBackwards };

// A dictionary's words as read from one end, in the alphabetical order of that reading.
class TrainingWords {
 public:
  // About 300,000 English words. It bounds the memory and time that training takes.
  static constexpr size_t kMaxTrainingLetters = 3'000'000;

  // Of a list with more than `max_letters`, evenly spread runs of neighbours with about that many.
  // Runs keep the words of a stem together, as single picks would not.
  TrainingWords(const words::Dictionary& dictionary, Direction direction,
                size_t max_letters = kMaxTrainingLetters);

  TrainingWords(const TrainingWords&) = delete;
  TrainingWords& operator=(const TrainingWords&) = delete;

  std::span<const words::WordView> words() const { return words_; }

 private:
  std::vector<words::Letter> letters_;
  std::vector<words::WordView> words_;  // Into `letters_`.
};

}  // namespace hangman::spelling
