#include "runtime/store/sqlite_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "runtime/store/sqlite.h"

namespace hangman::store {
namespace {

constexpr off_t kSmallestPage = 512;

// All zero if there is no such file. It opens nothing, since closing a descriptor would drop the
// locks of this process's connections.
struct stat FactsOf(const std::string& path) {
  struct stat facts = {};
  return stat(path.c_str(), &facts) == 0 ? facts : decltype(facts){};
}

// SQLite goes on writing to a log that was emptied, after a hole. It holds no locks on the log.
bool HasLostItsHeader(const std::string& log) {
  char first = 0;
  return std::ifstream(log).get(first) && first == 0;
}

}  // namespace

absl::StatusOr<bool> StoreFileExists(const std::string& path) {
  // The log is looked at first, since another process may be making the file and then the log.
  const bool has_log = FactsOf(path + "-wal").st_size > 0;
  const struct stat file = FactsOf(path);
  if (file.st_ino == 0 && has_log) {
    return absl::DataLossError(
        "the file is gone, but its -wal file is still there; put the file back, or move that away "
        "too");
  }
  if (S_ISREG(file.st_mode) && file.st_size < kSmallestPage) {
    return DamagedFileError(
        absl::StrCat("it has ", base::Counted(file.st_size, "byte"),
                     has_log ? ", and the latest moves are in its -wal file" : ""));
  }
  return file.st_ino != 0;
}

absl::Status MakeStoreFile(const std::string& path,
                           absl::FunctionRef<absl::Status(const std::string& draft)> fill) {
  std::error_code error;
  // A link that leads nowhere yet says where the file is wanted.
  const std::filesystem::path whole = std::filesystem::absolute(path, error);
  const std::filesystem::path target =
      std::filesystem::is_symlink(whole, error)
          ? whole.parent_path() / std::filesystem::read_symlink(whole, error)
          : whole;
  std::filesystem::create_directories(target.parent_path(), error);
  if (error) return absl::UnavailableError(error.message());
  std::string draft = target.string() + ".XXXXXX";
  const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
  if (descriptor < 0) return absl::UnavailableError(std::generic_category().message(errno));
  close(descriptor);
  absl::Status status = fill(draft);
  // Every file system has one of these two.
  if (status.ok() &&
      renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, target.c_str(), RENAME_NOREPLACE) != 0 &&
      link(draft.c_str(), target.c_str()) != 0 && errno != EEXIST) {
    status = absl::UnavailableError(std::generic_category().message(errno));
  }
  unlink(draft.c_str());
  return status;
}

OpenFiles::OpenFiles(std::string path)
    : path_(std::move(path)),
      file_(FactsOf(path_).st_ino),
      log_(path_.empty() ? 0 : FactsOf(path_ + "-wal").st_ino) {}

bool OpenFiles::FileIsInPlace() const {
  const struct stat file = FactsOf(path_);
  return path_.empty() || (file.st_ino == file_ && file.st_size >= kSmallestPage);
}

absl::Status OpenFiles::CheckInPlace() const {
  const bool file_is_there = FileIsInPlace();
  if (file_is_there &&
      (log_ == 0 || (FactsOf(path_ + "-wal").st_ino == log_ && !HasLostItsHeader(path_ + "-wal"))))
    return absl::OkStatus();
  return base::Error(
      base::Reason::kStoreUnavailable,
      absl::StrCat("the store's ", file_is_there ? "-wal " : "",
                   "file was deleted, emptied or replaced, so nothing more can be saved; stop the "
                   "service, put the file back or restore a backup, and start it again"));
}

}  // namespace hangman::store
