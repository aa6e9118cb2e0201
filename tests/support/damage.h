#pragma once

#include <string>
#include <vector>

#include "engine/base/random.h"

namespace hangman {

// Every fifth copy is cut short. Each other has one bit flipped, or one byte changed at random.
// Bytes that are zero are mostly unused space, so they are seldom picked.
inline std::vector<std::string> DamagedCopies(const std::string& bytes, int count) {
  base::Random random(1);
  std::vector<std::string> copies(count, bytes);
  for (int number = 0; std::string & copy : copies) {
    int place = 0;
    do {
      place = random.Below(static_cast<int>(bytes.size()));
    } while (bytes[place] == 0 && random.Below(100) != 0);
    if (number % 5 == 0) {
      copy.resize(place);
    } else {
      copy[place] = static_cast<char>(
          copy[place] ^ (number % 2 == 0 ? 1 << random.Below(8) : 1 + random.Below(255)));
    }
    ++number;
  }
  return copies;
}

}  // namespace hangman
