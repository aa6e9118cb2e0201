#pragma once

#include <atomic>
#include <functional>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "engine/base/mutex.h"
#include "runtime/store/sqlite.h"

namespace hangman::store {

// One connection for all threads. Writes that wait at the same time share a transaction, and so
// share the wait for the disk, which is nearly all that a write costs.
class SharedSqlite {
 public:
  // An error undoes the writes of the whole transaction, so it is for failures of the database
  // only. A refusal goes back to its caller in some other way.
  using Writing = std::function<absl::Status(Sqlite&)>;

  explicit SharedSqlite(Sqlite connection) : connection_(std::move(connection)) {}

  template <typename Reading>
  auto Read(Reading reading) {
    const base::MutexLock lock(connection_mutex_);
    return reading(connection_);
  }

  // Returns once the write is committed, or has failed.
  absl::Status Write(const Writing& writing);

  bool last_write_failed() const { return last_write_failed_; }

 private:
  struct Waiter {
    const Writing& writing;
    base::Condition woken;
    bool done = false;
    absl::Status status;
  };

  absl::Status Commit(const std::vector<Waiter*>& group);

  base::Mutex connection_mutex_;
  Sqlite connection_ ABSL_GUARDED_BY(connection_mutex_);
  base::Mutex queue_mutex_;  // It also guards each waiter's `done` and `status`.
  std::vector<Waiter*> queue_ ABSL_GUARDED_BY(queue_mutex_);
  bool committing_ ABSL_GUARDED_BY(queue_mutex_) = false;
  std::atomic<bool> last_write_failed_ = false;
};

}  // namespace hangman::store
