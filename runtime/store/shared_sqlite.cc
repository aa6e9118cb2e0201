#include "runtime/store/shared_sqlite.h"

namespace hangman::store {

absl::Status SharedSqlite::Write(const Writing& writing) {
  Waiter self = {.writing = writing};
  const base::MutexLock lock(queue_mutex_);
  queue_.push_back(&self);
  while (committing_ && !self.done) self.woken.Wait(queue_mutex_);
  if (self.done) return self.status;

  committing_ = true;
  const std::vector<Waiter*> group = std::exchange(queue_, {});
  queue_mutex_.Unlock();
  absl::Status status = Commit(group);
  last_write_failed_ = !status.ok();
  queue_mutex_.Lock();
  committing_ = false;
  for (Waiter* waiter : group) {
    waiter->status = status;
    waiter->done = true;
    waiter->woken.NotifyOne();
  }
  if (!queue_.empty()) queue_.front()->woken.NotifyOne();
  return status;
}

absl::Status SharedSqlite::Commit(const std::vector<Waiter*>& group) {
  const base::MutexLock lock(connection_mutex_);
  absl::Status status = connection_.Do("BEGIN IMMEDIATE");
  for (const Waiter* waiter : group) {
    if (status.ok()) status = waiter->writing(connection_);
  }
  if (status.ok()) status = connection_.Do("COMMIT");
  // After some errors SQLite has rolled back already, and this fails in turn.
  if (!status.ok()) connection_.Do("ROLLBACK").IgnoreError();
  return status;
}

}  // namespace hangman::store
