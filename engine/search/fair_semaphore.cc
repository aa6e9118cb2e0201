#include "engine/search/fair_semaphore.h"

#include <chrono>

namespace hangman {

bool FairSemaphore::Take(int64_t amount, const Cancelled& cancelled) {
  constexpr std::chrono::milliseconds kPollTime(20);
  std::condition_variable turn;
  std::unique_lock lock(mutex_);
  const auto place = queue_.insert(queue_.end(), &turn);
  const auto is_my_turn = [&] { return place == queue_.begin() && amount <= free_; };
  bool taken = true;
  while (taken && !turn.wait_for(lock, kPollTime, is_my_turn)) {
    lock.unlock();
    taken = !cancelled();
    lock.lock();
  }
  if (taken) free_ -= amount;
  queue_.erase(place);
  if (!queue_.empty()) queue_.front()->notify_one();
  return taken;
}

bool FairSemaphore::TryTake(int64_t amount) {
  const std::lock_guard lock(mutex_);
  if (!queue_.empty() || amount > free_) return false;
  free_ -= amount;
  return true;
}

void FairSemaphore::Give(int64_t amount) {
  const std::lock_guard lock(mutex_);
  free_ += amount;
  if (!queue_.empty()) queue_.front()->notify_one();
}

int FairSemaphore::waiting() const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(queue_.size());
}

}  // namespace hangman
