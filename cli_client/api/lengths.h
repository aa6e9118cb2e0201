#pragma once

#include <optional>
#include <string>

#include "engine/words/lengths.h"
#include "hangman/v1/common.pb.h"

namespace hangman::api {

// N or A-B.
struct LengthRange {
  static absl::StatusOr<LengthRange> Parse(absl::string_view text);

  bool contains(int length) const { return shortest <= length && length <= longest; }
  std::string ToString() const;

  int shortest;
  int longest;
};

// The lengths of `list` within `range`, or all of them.
absl::StatusOr<words::Lengths> LengthsIn(const v1::DictionaryInfo& list,
                                         std::optional<LengthRange> range);
LengthRange RangeOf(const words::Lengths& lengths);

// What `play` starts a game with.
struct Deal {
  static Deal Draw(const words::Lengths& lengths, uint64_t seed) {
    base::Random random(seed);
    return {.length = lengths.Draw(random), .seed = random.Next()};
  }

  int length;
  uint64_t seed;
};

}  // namespace hangman::api
