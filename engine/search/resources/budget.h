// What searches may use, and how they take turns.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "absl/functional/function_ref.h"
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
  std::atomic<int> followers = 0;  // Searches that wait for the answer of another.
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

  // The memo's answer for `key`, or else what `compute` gives, which the memo then keeps. Of the
  // searches that ask at once, one computes, and the rest wait without a core. If that one is
  // stopped, another takes over. Null if `compute` gives nothing, or if this search is stopped
  // first. The caller must hold no reservation, and `Answer` needs a function BytesOf.
  template <typename Answer>
  std::shared_ptr<const Answer> Remember(const words::SetKey& key,
                                         absl::FunctionRef<std::optional<Answer>()> compute) {
    return std::static_pointer_cast<const Answer>(RememberObject(key, [&]() -> Memo::Object {
      std::optional<Answer> answer = compute();
      if (!answer || stopped()) return nullptr;
      const auto shared = std::make_shared<const Answer>(*std::move(answer));
      memo().StoreObject(key, shared, sizeof(Answer) + BytesOf(*shared));
      return shared;
    }));
  }

 private:
  static constexpr int64_t kStepsPerPoll = 100'000;

  Memo::Object RememberObject(const words::SetKey& key, absl::FunctionRef<Memo::Object()> compute);
  bool Poll();
  bool MayWait();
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
