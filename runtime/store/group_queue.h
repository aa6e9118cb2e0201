// Lets threads that wait for the store at the same time share one trip to it, and so one wait for
// the disk.
#pragma once

#include <semaphore.h>

#include <span>
#include <utility>
#include <vector>

#include "absl/base/thread_annotations.h"
#include "absl/functional/function_ref.h"
#include "engine/base/mutex.h"

namespace hangman::store {

template <typename Job>
class GroupQueue {
 public:
  // Returns once `job` is done. One of the waiting threads does all their jobs with its `run`, and
  // only one group runs at a time. If this throws, `job` was not done. An exception that leaves
  // `run` ends the process, since only `run` knows how to undo a part of a group.
  void Do(Job& job, absl::FunctionRef<void(std::span<Job* const>)> run) {
    Waiter self;
    if (!Join(job, self)) {
      while (sem_wait(&self.woken) != 0) {
      }  // A signal can interrupt it.
      if (!self.leads) return;
    }
    Lead(self, run);
  }

 private:
  // A condition variable would make each woken thread queue for the lock again.
  struct Waiter {
    Waiter() { sem_init(&woken, 0, 0); }
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;
    ~Waiter() { sem_destroy(&woken); }

    sem_t woken{};
    bool leads = false;
  };

  struct Group {
    std::vector<Job*> jobs;
    std::vector<Waiter*> waiters;
  };

  // Returns whether the caller is to run the next group at once.
  bool Join(Job& job, Waiter& waiter) {
    const base::MutexLock lock(mutex_);
    next_.jobs.push_back(&job);
    try {
      next_.waiters.push_back(&waiter);
    } catch (...) {
      next_.jobs.pop_back();
      throw;
    }
    return !std::exchange(running_, true);
  }

  void Lead(const Waiter& self, absl::FunctionRef<void(std::span<Job* const>)> run) noexcept {
    const auto [jobs, waiters] = TakeGroup();
    run(jobs);
    HandOver();
    for (Waiter* waiter : waiters) {
      if (waiter != &self) sem_post(&waiter->woken);
    }
  }

  Group TakeGroup() {
    const base::MutexLock lock(mutex_);
    return std::exchange(next_, {});
  }

  void HandOver() {
    const base::MutexLock lock(mutex_);
    running_ = !next_.waiters.empty();
    if (!running_) return;
    next_.waiters.front()->leads = true;
    sem_post(&next_.waiters.front()->woken);
  }

  base::Mutex mutex_;
  Group next_ ABSL_GUARDED_BY(mutex_);
  bool running_ ABSL_GUARDED_BY(mutex_) = false;
};

}  // namespace hangman::store
