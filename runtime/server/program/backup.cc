#include "runtime/server/program/backup.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <limits>
#include <system_error>

#include "absl/strings/str_cat.h"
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
  std::cout << "Copied " << base::Counted(copied.games, "game")
            << (copied.challenges > 0 ? ", " + base::Counted(copied.challenges, "challenge") : "")
            << " and " << base::Counted(copied.positions, "learnt position") << ".\n";
  if (copied.games_kept > 0) {
    std::cout << "Left " << base::Counted(copied.games_kept, "game") << " as the store had "
              << (copied.games_kept == 1 ? "it" : "them") << ".\n";
  }
  return absl::OkStatus();
}

absl::StatusOr<store::Store> OpenExisting(const std::string& url, store::StoreOptions options) {
  options.use = store::Use::kCopyFrom;
  return store::OpenStore(url, options);
}

// `records` is the store of games, or that of challenges.
absl::StatusOr<int64_t> CountDamaged(auto& records, const IsDamaged& is_damaged) {
  int64_t damaged = 0;
  std::string cursor;
  do {
    ASSIGN_OR_RETURN(const auto page, records.List(cursor));
    damaged += std::ranges::count_if(
        page, [&](const auto& one) { return is_damaged(one.id, one.record); });
  } while (!cursor.empty());
  return damaged;
}

// So that nobody throws a good backup away for one that holds damage.
absl::Status CheckRecords(const store::Store& store, const IsDamaged& is_damaged) {
  ASSIGN_OR_RETURN(const int64_t games, CountDamaged(*store.games, is_damaged));
  ASSIGN_OR_RETURN(const int64_t challenges, CountDamaged(*store.challenges, is_damaged));
  const int64_t damaged = games + challenges;
  if (damaged == 0) return absl::OkStatus();
  return absl::DataLossError(absl::StrCat("the backup was written, but it has the store's ",
                                          base::Counted(damaged, "damaged record"),
                                          "; keep your earlier backups"));
}

}  // namespace

absl::Status BackUp(const std::string& url, const store::StoreOptions& options,
                    const std::string& file, const IsDamaged& is_damaged) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) {
    return absl::AlreadyExistsError(base::Quote(file) + " exists; name a new file");
  }
  ASSIGN_OR_RETURN(const store::Store store, OpenExisting(url, options));
  // It gets its name once it is whole, so that a part never passes for a backup.
  const std::string draft = absl::StrCat(file, ".", getpid(), ".part");
  absl::Status status = CopyAndSay(store, "sqlite:" + draft, {.use = store::Use::kBackup},
                                   /*replaces_learner=*/false);
  if (status.ok() && rename(draft.c_str(), file.c_str()) != 0) {
    status = system::SystemError("cannot write " + base::Quote(file));
  }
  for (const char* suffix : {"", "-journal"}) std::filesystem::remove(draft + suffix, ignored);
  return status.ok() && is_damaged ? CheckRecords(store, is_damaged) : status;
}

absl::Status Restore(const std::string& file, const std::string& url,
                     const store::StoreOptions& options, bool replaces_learner) {
  ASSIGN_OR_RETURN(const store::Store backup, OpenExisting("sqlite:" + file, options));
  return CopyAndSay(backup, url, options, replaces_learner);
}

}  // namespace hangman::server
