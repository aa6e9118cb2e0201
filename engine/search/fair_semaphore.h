#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>

namespace hangman {

// Polled while waiting or searching: true once the result is no longer wanted.
using Cancelled = std::function<bool()>;

// Shares out a fixed amount of something, first come first served.
class FairSemaphore {
 public:
  explicit FairSemaphore(int64_t capacity) : capacity_(capacity), free_(capacity) {}

  int64_t capacity() const { return capacity_; }

  // Waits for `amount`, which is at most the capacity. False if it is cancelled first.
  bool Take(int64_t amount, const Cancelled& cancelled);

  // Takes `amount` if that needs no waiting.
  bool TryTake(int64_t amount);

  void Give(int64_t amount);

  int waiting() const;

 private:
  const int64_t capacity_;
  mutable std::mutex mutex_;  // Guards the two below.
  int64_t free_;
  std::list<std::condition_variable*> queue_;
};

}  // namespace hangman
