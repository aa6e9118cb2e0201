// The small value types that everything else is made of.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "absl/container/inlined_vector.h"

namespace hangman::words {

// Both limits are the width of a machine word: a set of letters or of places is one mask.
inline constexpr int kMaxLetters = 64;
inline constexpr int kMaxLength = 64;

// A letter's rank in its Alphabet.
using Letter = uint8_t;

// A set of numbers below 64, iterated in ascending order.
template <typename Member>
class SmallSet {
 public:
  class Iterator {
   public:
    explicit constexpr Iterator(uint64_t rest) : rest_(rest) {}
    constexpr Member operator*() const { return static_cast<Member>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    uint64_t rest_;
  };

  constexpr SmallSet() = default;
  explicit constexpr SmallSet(uint64_t bits) : bits_(bits) {}

  static constexpr SmallSet Of(Member member) { return SmallSet(uint64_t{1} << member); }
  // The numbers below `count`, which may be 64.
  static constexpr SmallSet Below(int count) {
    return SmallSet(count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1);
  }

  constexpr uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Member member) const { return ((bits_ >> member) & 1) != 0; }
  // The least member of a set that is not empty.
  constexpr Member front() const { return *begin(); }

  constexpr void insert(Member member) { bits_ |= uint64_t{1} << member; }
  constexpr void erase(Member member) { bits_ &= ~(uint64_t{1} << member); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  constexpr SmallSet operator|(SmallSet other) const { return SmallSet(bits_ | other.bits_); }
  constexpr SmallSet operator&(SmallSet other) const { return SmallSet(bits_ & other.bits_); }
  constexpr SmallSet operator-(SmallSet other) const { return SmallSet(bits_ & ~other.bits_); }
  constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
  constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
  constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;

 private:
  uint64_t bits_ = 0;
};

using LetterSet = SmallSet<Letter>;

// Places in a word, counted from zero. The answer to a guess is the places of its letter.
using Places = SmallSet<int>;

// A number for each letter.
using LetterCounts = std::array<int, kMaxLetters>;

using LetterChances = std::array<double, kMaxLetters>;

using Word = absl::InlinedVector<Letter, 16>;
using WordView = std::span<const Letter>;

inline Word CopyOf(WordView word) { return Word(word.begin(), word.end()); }

inline Places PlacesOf(Letter letter, WordView word) {
  uint64_t bits = 0;
  for (size_t place = 0; place < word.size(); ++place) {
    bits |= static_cast<uint64_t>(word[place] == letter) << place;
  }
  return Places(bits);
}

// The one of `letters` with the highest count. A tie goes to the alphabetically first.
template <typename Count>
Letter Highest(const std::array<Count, kMaxLetters>& counts, LetterSet letters) {
  Letter best = letters.front();
  for (const Letter letter : letters) {
    if (counts[letter] > counts[best]) best = letter;
  }
  return best;
}

}  // namespace hangman::words
