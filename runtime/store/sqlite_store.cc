#include "runtime/store/sqlite_store.h"

#include <unistd.h>

#include <filesystem>
#include <optional>
#include <utility>

#include "engine/base/status_macros.h"
#include "runtime/store/sqlite_file.h"
#include "runtime/store/sqlite_schema.h"
#include "runtime/store/url.h"

namespace hangman::store {
namespace {

absl::StatusOr<Sqlite> OpenChecked(const std::string& name, Use use) {
  ASSIGN_OR_RETURN(Sqlite connection, Sqlite::Open(name));
  connection.AllowCheckpointOnClose(false);  // A file that is refused is left as it is.
  ASSIGN_OR_RETURN(const int64_t version, VersionOf(connection));
  if (version > 0) RETURN_IF_ERROR(CheckForDamage(connection, version));
  connection.AllowCheckpointOnClose(true);
  if (use == Use::kCopyFrom && version == 0) return absl::NotFoundError("it holds no store");
  if (use == Use::kCopyFrom) {
    // An earlier version lacks this table, and may not be changed.
    if (version < 3) {
      RETURN_IF_ERROR(
          connection.Do("CREATE TEMP TABLE challenges (id, revision, ends_at, record)"));
    }
    return connection;
  }
  RETURN_IF_ERROR(connection.Do("PRAGMA synchronous = FULL"));
  // A longer log lets more writes of one page share one copy into the file. Writes wait for that
  // copy. A second connection must not make it: SQLite before 3.51.3 can then lose a commit.
  RETURN_IF_ERROR(connection.Do("PRAGMA wal_autocheckpoint = 4000"));
  if (version < kSqliteVersion) RETURN_IF_ERROR(Upgrade(connection));
  // The switch does not wait for other processes, so it can fail when several open a backup at
  // once. That only costs speed until one of them succeeds, since the mode is kept in the file.
  if (use == Use::kWork) connection.Do("PRAGMA journal_mode = WAL").IgnoreError();
  return connection;
}

absl::Status EnsureFile(const std::string& path, Use use) {
  ASSIGN_OR_RETURN(const bool exists, StoreFileExists(path));
  if (exists) return absl::OkStatus();
  if (use == Use::kCopyFrom) return absl::NotFoundError("No such file or directory");
  return MakeStoreFile(path,
                       [&](const std::string& draft) { return OpenChecked(draft, use).status(); });
}

// Whether nothing can be writing to it. The first release left its backups in write-ahead mode,
// which SQLite reads in a read-only place only if it is told so.
bool IsFrozen(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::canonical(path, ignored);
  return !file.empty() && !std::filesystem::exists(file.string() + "-wal", ignored) &&
         (access(file.c_str(), W_OK) != 0 || access(file.parent_path().c_str(), W_OK) != 0);
}

}  // namespace

absl::StatusOr<Store> OpenSqliteStore(const std::string& name, const StoreOptions& options) {
  const std::string path = SqlitePathOf(name);
  if (!path.empty()) RETURN_IF_ERROR(EnsureFile(path, options.use));
  const bool frozen = options.use == Use::kCopyFrom && IsFrozen(path);
  ASSIGN_OR_RETURN(Sqlite writer,
                   OpenChecked(frozen ? ImmutableSqliteUri(path) : name, options.use));
  std::optional<Sqlite> reader;
  if (options.use == Use::kWork && !path.empty()) {
    ASSIGN_OR_RETURN(reader, Sqlite::Open(name));
    RETURN_IF_ERROR(VersionOf(*reader).status());  // The first read makes the write-ahead log.
  }
  std::error_code ignored;
  // SQLite keeps its log beside the file that a link leads to.
  const auto database = std::make_shared<SharedSqlite>(
      std::move(writer), std::move(reader), OpenFiles(std::filesystem::canonical(path, ignored)));
  const auto check = [database]() -> absl::Status {
    RETURN_IF_ERROR(database->files().CheckInPlace());
    // A full disk fails writes only, but an idle service should not keep the disk busy.
    if (!database->last_write_failed()) return database->Read(VersionOf).status();
    return database->Write(
        [](Sqlite& sqlite) { return sqlite.Do("UPDATE totals SET probes = probes + 1"); });
  };
  return Store{.games = GamesIn(database, options),
               .challenges = ChallengesIn(database, options),
               .learner = LearnerIn(database, options),
               .check = check,
               .clock = options.clock};
}

}  // namespace hangman::store
