// An SQLite file, shared by all the threads of a process.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "absl/base/thread_annotations.h"
#include "absl/status/status.h"
#include "engine/base/mutex.h"
#include "runtime/store/group_queue.h"
#include "runtime/store/sqlite.h"
#include "runtime/store/sqlite_file.h"

namespace hangman::store {

// Writes that wait at the same time share a transaction. Reads have a connection of their own, so
// that they do not wait for the disk.
class SharedSqlite {
 public:
  // An error undoes the writes of the whole transaction, so it is for failures of the database
  // only. A refusal goes back to its caller in some other way.
  using Writing = std::function<absl::Status(Sqlite&)>;

  // Without a `reader`, as for a database in memory, the writer does both.
  SharedSqlite(Sqlite writer, std::optional<Sqlite> reader, OpenFiles files);
  SharedSqlite(const SharedSqlite&) = delete;
  SharedSqlite& operator=(const SharedSqlite&) = delete;
  ~SharedSqlite();

  template <typename Reading>
  auto Read(Reading reading) {
    Connection& reader = *reader_;
    const base::MutexLock lock(reader.mutex);
    return reading(reader.sqlite);
  }

  // Returns once the write is committed, or has failed. If a transaction runs out of memory, each
  // of its writes throws std::bad_alloc.
  absl::Status Write(const Writing& writing);

  bool last_write_failed() const { return last_write_failed_; }
  const OpenFiles& files() const { return files_; }

 private:
  struct Connection {
    explicit Connection(Sqlite opened) : sqlite(std::move(opened)) {}

    base::Mutex mutex;
    Sqlite sqlite ABSL_GUARDED_BY(mutex);
  };

  struct WaitingWrite {
    const Writing& writing;
    std::optional<absl::Status> status;  // Nothing if its group ran out of memory.
  };

  absl::Status Commit(std::span<WaitingWrite* const> group);

  const std::shared_ptr<Connection> writer_;
  const std::shared_ptr<Connection> reader_;
  const OpenFiles files_;
  GroupQueue<WaitingWrite> queue_;
  std::atomic<bool> last_write_failed_ = false;
};

}  // namespace hangman::store
