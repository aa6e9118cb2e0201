// What SQLite does not notice about its own files: that they were emptied, deleted or replaced.
#pragma once

#include <sys/types.h>

#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"

namespace hangman::store {

// Whether there is a store at `path`. SQLite would take a file that was cut short for a new one,
// and throw away the write-ahead log of one that is gone, so both are refused.
absl::StatusOr<bool> StoreFileExists(const std::string& path);

// Has `fill` write a new file under another name, and only then puts it at `path`, so that an empty
// file there is always a damaged one. Only its owner can read it. If another process is first, its
// file stays.
absl::Status MakeStoreFile(const std::string& path,
                           absl::FunctionRef<absl::Status(const std::string& draft)> fill);

// The files of a store that is open.
class OpenFiles {
 public:
  // `path` is empty for a store in memory.
  explicit OpenFiles(std::string path);

  // Fails unless they are still where a restart would find them.
  absl::Status CheckInPlace() const;
  // The same for the main file alone.
  bool FileIsInPlace() const;

 private:
  std::string path_;
  ino_t file_ = 0;
  ino_t log_ = 0;  // Zero if it has no write-ahead log.
};

}  // namespace hangman::store
