#pragma once

#include <cstdint>

namespace hangman::base {

// SplitMix64. A seed must give the same games on every platform and in every release, which
// Abseil's generators and the standard distributions do not promise.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  // The number at `index` in the sequence of `seed`, without going through the earlier ones.
  static uint64_t At(uint64_t seed, uint64_t index) {
    return Random(seed + (index * kStep)).Next();
  }

  uint64_t Next() {
    uint64_t value = state_ += kStep;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  // Uniform in [0, bound), for a bound above zero.
  int Below(int bound) {
    const auto range = static_cast<uint64_t>(bound);
    const uint64_t surplus = -range % range;  // Values below this would favour low results.
    uint64_t value = Next();
    while (value < surplus) value = Next();
    return static_cast<int>(value % range);
  }

  // Uniform in [0, 1).
  double Fraction() { return static_cast<double>(Next() >> 11) * 0x1p-53; }

 private:
  static constexpr uint64_t kStep = 0x9e3779b97f4a7c15;

  uint64_t state_;
};

}  // namespace hangman::base
