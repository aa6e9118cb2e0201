// How a person's game gets its length and its word from one seed. Players with different releases
// must get the same games and the same daily word, so none of this may change.
#pragma once

#include <cstdint>

#include "absl/time/civil_time.h"
#include "engine/base/random.h"
#include "engine/words/lengths.h"

namespace hangman::rules {

inline constexpr words::LengthRange kUsualLengths = {.shortest = 5, .longest = 8};

struct Deal {
  static Deal Draw(const words::Lengths& lengths, uint64_t seed) {
    base::Random random(seed);
    return {.length = lengths.Draw(random), .seed = random.Next()};
  }

  int length;
  uint64_t seed;  // For the chooser.
};

// What the daily word is drawn from.
inline uint64_t DailySeed(absl::CivilDay day) {
  return base::Random::At(0xDA117, day - absl::CivilDay(1970, 1, 1));
}

}  // namespace hangman::rules
