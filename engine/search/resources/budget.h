// What searches may use, and how they take turns.
#pragma once

#include <cstdint>
#include <memory>

#include "absl/status/status.h"
#include "engine/search/resources/fair_semaphore.h"
#include "engine/search/resources/limits.h"
#include "engine/search/resources/memo.h"

namespace hangman::search {

// What all the searches of a service share. Three quarters of the memory are for the memo, and the
// rest for the searches that are under way.
struct SearchPool {
  explicit SearchPool(const SearchLimits& search_limits = {})
      : limits(search_limits),
        memo(limits.memory_bytes / 4 * 3),
        cores(limits.threads),
        memory(limits.memory_bytes / 4) {}

  const SearchLimits limits;
  Memo memo;
  FairSemaphore cores;
  FairSemaphore memory;
};

// Counts the steps of one thread's search, and makes it take turns with the others.
//
// The first millisecond or so is free. After that the search must hold one of the pool's cores, and
// hands it on now and then if others wait. So cheap calls never queue, and a long search cannot
// shut out a short one. The core is held until the budget is destroyed, so do that before any other
// wait.
class SearchBudget {
 public:
  // Gives memory back when it is destroyed.
  using Reservation = std::shared_ptr<void>;

  explicit SearchBudget(SearchPool& pool, base::Cancelled cancelled = base::NeverCancelled)
      : pool_(pool), cancelled_(std::move(cancelled)) {}
  SearchBudget(const SearchBudget&) = delete;
  SearchBudget& operator=(const SearchBudget&) = delete;
  ~SearchBudget() { LeaveCore(); }

  const SearchLimits& limits() const { return pool_.limits; }
  Memo& memo() { return pool_.memo; }
  SearchPool& pool() { return pool_; }

  // Accounts for work that is about to be done. False, from then on, if the search must stop.
  bool Spend(int64_t steps) {
    spent_ += steps;
    return spent_ < next_poll_ || Poll();
  }
  // For work that counts no steps: whether the search must stop.
  bool MustStop();
  int64_t spent() const { return spent_; }

  // Ends the search, for a caller that finds that it cannot go on.
  void Stop(absl::Status reason);

  // Why it stopped: that reason, CANCELLED, or RESOURCE_EXHAUSTED if too many searches wait
  // already. What a search computes after that is meaningless, and must be neither stored nor
  // returned.
  const absl::Status& status() const { return status_; }
  bool stopped() const { return !status_.ok(); }

  // Waits for memory. Null if the limit could never allow that much, or if the search must stop. To
  // rule out deadlock, a thread holds one reservation at a time.
  Reservation Reserve(int64_t bytes);

 private:
  static constexpr int64_t kStepsPerPoll = 100'000;

  bool Poll();
  bool Queue(FairSemaphore& gate, int64_t amount);
  void LeaveCore();

  SearchPool& pool_;
  base::Cancelled cancelled_;
  absl::Status status_;
  int64_t spent_ = 0;
  int64_t next_poll_ = kStepsPerPoll;
  int64_t turn_ends_ = 0;
  bool admitted_ = false;
  bool has_core_ = false;
};

}  // namespace hangman::search
