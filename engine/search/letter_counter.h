#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/words/letters.h"

namespace hangman::search {

// For each byte, its eight bits spread out to a byte each.
inline constexpr std::array<uint64_t, 256> kSpreadBits = [] {
  std::array<uint64_t, 256> spread{};
  for (uint64_t byte = 0; byte < spread.size(); ++byte) {
    for (const int bit : words::SmallSet<int>(byte)) spread[byte] |= uint64_t{1} << (8 * bit);
  }
  return spread;
}();

// Adds eight letters' counts in one addition, with no branch on the letters.
template <int Bytes, typename Item, typename LettersOf>
void CountLettersInBytes(std::span<Item> items, LettersOf letters_of, words::LetterSet wanted,
                         words::LetterCounts& counts) {
  constexpr size_t kMostPerByte = 255;
  for (size_t start = 0; start < items.size(); start += kMostPerByte) {
    std::array<uint64_t, Bytes> sums{};
    for (const Item& item : items.subspan(start, std::min(kMostPerByte, items.size() - start))) {
      const uint64_t bits = letters_of(item).bits();
#pragma GCC unroll 8
      for (int i = 0; i < Bytes; ++i) sums[i] += kSpreadBits[(bits >> (8 * i)) & 0xFF];
    }
    for (const words::Letter letter : wanted) {
      counts[letter] += static_cast<int>((sums[letter / 8] >> (8 * (letter % 8))) & 0xFF);
    }
  }
}

// For each of the `wanted` letters, how many of `items` hold it.
template <typename Item, typename LettersOf>
words::LetterCounts CountLetters(std::span<Item> items, LettersOf letters_of,
                                 words::LetterSet wanted) {
  words::LetterCounts counts{};
  if ((wanted - words::LetterSet::Below(32)).empty()) {
    CountLettersInBytes<4>(items, letters_of, wanted, counts);
  } else {
    CountLettersInBytes<8>(items, letters_of, wanted, counts);
  }
  return counts;
}

}  // namespace hangman::search
