#include "engine/search/resources/fair_semaphore.h"

#include <chrono>
#include <functional>

#include "absl/cleanup/cleanup.h"

namespace hangman::search {

bool FairSemaphore::Take(int64_t amount, const base::Cancelled& cancelled) {
  constexpr std::chrono::milliseconds kPollTime(20);
  base::Condition turn;
  const base::MutexLock lock(mutex_);
  const auto place = queue_.insert(queue_.end(), &turn);
  const absl::Cleanup leave = [&]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    queue_.erase(place);
    if (!queue_.empty()) queue_.front()->NotifyOne();
  };
  while (place != queue_.begin() || amount > free_) {
    if (turn.Wait(mutex_, base::Condition::Clock::now() + kPollTime)) continue;
    if (mutex_.RunUnlocked(std::cref(cancelled))) return false;
  }
  free_ -= amount;
  return true;
}

bool FairSemaphore::TryTake(int64_t amount) {
  const base::MutexLock lock(mutex_);
  if (!queue_.empty() || amount > free_) return false;
  free_ -= amount;
  return true;
}

void FairSemaphore::Give(int64_t amount) {
  const base::MutexLock lock(mutex_);
  free_ += amount;
  if (!queue_.empty()) queue_.front()->NotifyOne();
}

int FairSemaphore::waiting() const {
  const base::MutexLock lock(mutex_);
  return static_cast<int>(queue_.size());
}

}  // namespace hangman::search
