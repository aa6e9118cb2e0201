#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>

namespace hangman::search {

inline constexpr int kMaxSearchThreads = 64;

// What can stop a search short of a proof.
enum class Limit : uint8_t { kWork, kMemory, kTime, kRounds };

struct SearchLimits {
  // For all searches together.
  int64_t memory_bytes = int64_t{512} << 20;

  // For each exact search, in steps. A step is one look at one word.
  int64_t work = 2'000'000'000;

  // How many searches may run at a time.
  int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
};

}  // namespace hangman::search
