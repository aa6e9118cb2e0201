#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "engine/words/set_key.h"

namespace hangman::search {

// The questions that threads are working on, so that others can start on different ones. It may
// forget a claim, which only lets two threads do the same work.
class Claims {
 public:
  bool Taken(const words::SetKey& key) {
    return SlotOf(key).load(std::memory_order_relaxed) == key.high();
  }
  void Take(const words::SetKey& key) { SlotOf(key).store(key.high(), std::memory_order_relaxed); }
  void Release(const words::SetKey& key) { SlotOf(key).store(0, std::memory_order_relaxed); }

 private:
  std::atomic<uint64_t>& SlotOf(const words::SetKey& key) {
    return slots_[key.high() % slots_.size()];
  }

  std::array<std::atomic<uint64_t>, 2048> slots_{};
};

}  // namespace hangman::search
