#pragma once

#include "engine/search/honest/survey.h"

namespace hangman::search {

// The letters of a survey that are worth trying, likeliest first, and then those that were
// postponed.
//
// A letter is left out if every word with it holds a likelier one too. Guessing that one first
// costs no word an extra miss: where it misses, the other would have missed as well.
class LetterQueue {
 public:
  LetterQueue(const Survey& set, words::Letter likeliest)
      : set_(set), left_(set.splitting), next_(likeliest) {}

  bool empty() const { return (left_ | postponed_).empty(); }
  // Whether the letter that was taken last had been postponed.
  bool second_pass() const { return second_pass_; }
  words::Letter next() const { return left_.empty() ? postponed_.front() : next_; }

  words::Letter Take() {
    const words::Letter letter = next();
    second_pass_ = left_.empty();
    postponed_.erase(letter);
    left_.erase(letter);
    for (; !left_.empty(); left_.erase(next_)) {
      next_ = set_.Likeliest(left_);
      if ((set_.holders[next_].shared() & (set_.splitting - left_)).empty()) break;
    }
    return letter;
  }
  void Postpone(words::Letter letter) { postponed_.insert(letter); }
  // Drops the letters that have not been taken yet.
  void DropRarer() { left_ = {}; }

 private:
  const Survey& set_;
  words::LetterSet left_;
  words::LetterSet postponed_;
  words::Letter next_;
  bool second_pass_ = false;
};

}  // namespace hangman::search
