#include "runtime/store/shared_sqlite.h"

#include <new>

#include "engine/base/status_macros.h"

namespace hangman::store {

SharedSqlite::SharedSqlite(Sqlite writer, std::optional<Sqlite> reader, OpenFiles files)
    : writer_(std::make_shared<Connection>(std::move(writer))),
      reader_(reader ? std::make_shared<Connection>(*std::move(reader)) : writer_),
      files_(std::move(files)) {}

// Without its file, the log is all that is left, and closing would remove it.
SharedSqlite::~SharedSqlite() {
  for (Connection* connection : {writer_.get(), reader_.get()}) {
    const base::MutexLock lock(connection->mutex);
    connection->sqlite.AllowCheckpointOnClose(files_.FileIsInPlace());
  }
}

absl::Status SharedSqlite::Write(const Writing& writing) {
  WaitingWrite own = {.writing = writing};
  queue_.Do(own, [this](std::span<WaitingWrite* const> group) {
    try {
      const absl::Status status = Commit(group);
      last_write_failed_ = !status.ok();
      for (WaitingWrite* write : group) write->status = status;
    } catch (const std::bad_alloc&) {
      Connection& writer = *writer_;
      const base::MutexLock lock(writer.mutex);
      writer.sqlite.RollBack();
    }
  });
  if (!own.status) throw std::bad_alloc();
  return *own.status;
}

absl::Status SharedSqlite::Commit(std::span<WaitingWrite* const> group) {
  RETURN_IF_ERROR(files_.CheckInPlace());
  Connection& writer = *writer_;
  const base::MutexLock lock(writer.mutex);
  absl::Status status = writer.sqlite.Do("BEGIN IMMEDIATE");
  for (const WaitingWrite* write : group) {
    if (status.ok()) status = write->writing(writer.sqlite);
  }
  if (status.ok()) status = writer.sqlite.Do("COMMIT");
  if (!status.ok()) writer.sqlite.RollBack();
  return status.ok() ? files_.CheckInPlace() : status;
}

}  // namespace hangman::store
