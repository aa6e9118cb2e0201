#include "runtime/server/program/backup.h"

#include <unistd.h>

#include <filesystem>
#include <iostream>
#include <limits>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/store/copy.h"
#include "runtime/system/descriptor.h"

namespace hangman::server {
namespace {

absl::Status CopyAndSay(const store::Store& from, const std::string& to,
                        store::StoreOptions options, bool replaces_learner) {
  options.max_positions = std::numeric_limits<int>::max();  // A copy leaves nothing out.
  ASSIGN_OR_RETURN(const store::Store target, store::OpenStore(to, options));
  ASSIGN_OR_RETURN(const store::Copied copied, store::CopyStore(from, target, replaces_learner));
  std::cout << "Copied " << base::Counted(copied.games, "game") << " and "
            << base::Counted(copied.positions, "learnt position") << ".\n";
  if (copied.games_kept > 0) {
    std::cout << "Left " << base::Counted(copied.games_kept, "game") << " as the store had "
              << (copied.games_kept == 1 ? "it" : "them") << ".\n";
  }
  return absl::OkStatus();
}

// Opening a file that is missing or empty would make a store of it, and copy nothing in silence.
absl::StatusOr<store::Store> OpenExisting(const std::string& url,
                                          const store::StoreOptions& options) {
  if (absl::string_view file = url; absl::ConsumePrefix(&file, "sqlite:")) {
    std::error_code error;
    if (std::filesystem::file_size(std::string(file), error) == 0 || error) {
      return absl::NotFoundError(absl::StrCat("there is no store in ", base::Quote(file), ": ",
                                              error ? error.message() : "it is empty"));
    }
  }
  return store::OpenStore(url, options);
}

}  // namespace

absl::Status BackUp(const std::string& url, const store::StoreOptions& options,
                    const std::string& file) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) {
    return absl::AlreadyExistsError(base::Quote(file) + " exists; name a new file");
  }
  ASSIGN_OR_RETURN(const store::Store store, OpenExisting(url, options));
  // It gets its name once it is whole, so that a part never passes for a backup.
  const std::string draft = absl::StrCat(file, ".", getpid(), ".part");
  absl::Status status = CopyAndSay(store, "sqlite:" + draft, options, /*replaces_learner=*/false);
  // Closing it moves everything into the one file, unless the disk is full.
  if (status.ok() && std::filesystem::exists(draft + "-wal", ignored)) {
    status = absl::DataLossError("cannot finish " + base::Quote(file) + "; is the disk full?");
  }
  if (status.ok() && rename(draft.c_str(), file.c_str()) != 0) {
    status = system::SystemError("cannot write " + base::Quote(file));
  }
  for (const char* suffix : {"", "-wal", "-shm"}) std::filesystem::remove(draft + suffix, ignored);
  return status;
}

absl::Status Restore(const std::string& file, const std::string& url,
                     const store::StoreOptions& options, bool replaces_learner) {
  ASSIGN_OR_RETURN(const store::Store backup, OpenExisting("sqlite:" + file, options));
  return CopyAndSay(backup, url, options, replaces_learner);
}

}  // namespace hangman::server
