#pragma once

#include <cstdint>
#include <functional>

#include "cli_client/referee/result.h"
#include "engine/words/dictionary.h"
#include "engine/words/lengths.h"

namespace hangman::referee {

// The games of a pairing. Each follows from the match's seed and its own index, so the order and
// the grouping in which they are played change nothing.
class Schedule {
 public:
  // The chooser picks the words, at lengths drawn in proportion to the list's.
  static Schedule Sample(const words::Lengths& lengths, int games, uint64_t seed);
  static Schedule OncePerLength(const words::Lengths& lengths, uint64_t seed);
  // `dictionary` must outlive the schedule.
  static Schedule EveryWord(const words::Dictionary& dictionary, const words::Lengths& lengths,
                            uint64_t seed);

  int64_t size() const { return size_; }
  ScheduledGame at(int64_t index) const;

 private:
  // Fills in a game's length, and its word if it has one.
  using Fill = std::function<void(ScheduledGame&, base::Random&)>;

  Schedule(int64_t size, uint64_t seed, Fill fill)
      : size_(size), seed_(seed), fill_(std::move(fill)) {}

  int64_t size_;
  uint64_t seed_;
  Fill fill_;
};

}  // namespace hangman::referee
