#pragma once

#include <cstdint>
#include <list>

#include "engine/base/callbacks.h"
#include "engine/base/mutex.h"

namespace hangman::search {

// Shares out a fixed amount of something, first come first served.
class FairSemaphore {
 public:
  explicit FairSemaphore(int64_t capacity) : capacity_(capacity), free_(capacity) {}

  int64_t capacity() const { return capacity_; }
  int waiting() const;

  // Waits for `amount`, which is at most the capacity. False if it is cancelled first.
  bool Take(int64_t amount, const base::Cancelled& cancelled);
  // Takes `amount` if that needs no waiting.
  bool TryTake(int64_t amount);
  void Give(int64_t amount);

 private:
  const int64_t capacity_;
  mutable base::Mutex mutex_;
  int64_t free_ ABSL_GUARDED_BY(mutex_);
  std::list<base::Condition*> queue_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman::search
