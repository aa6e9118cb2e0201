#include "runtime/store/sqlite_game_store.h"

#include <mutex>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"
#include "engine/text.h"
#include "runtime/store/sqlite.h"

namespace hangman {
namespace {

constexpr int64_t kApplicationId = 0x48414E47;  // "HANG".
constexpr int64_t kSchemaVersion = 1;

// Returns whether the file is still empty.
absl::StatusOr<bool> CheckSchema(Sqlite& database) {
  ASSIGN_OR_RETURN(const Sqlite::Row row,
                   database.Run("SELECT application_id, user_version, "
                                "(SELECT count(*) FROM sqlite_schema) "
                                "FROM pragma_application_id, pragma_user_version"));
  const int64_t application = row[0].integer;
  const int64_t version = row[1].integer;
  if (application == 0 && row[2].integer == 0) return true;
  if (application != kApplicationId) {
    return absl::FailedPreconditionError("it belongs to another program");
  }
  if (version != kSchemaVersion) {
    return absl::FailedPreconditionError(absl::StrCat("its format is version ", version,
                                                      " and this release reads version ",
                                                      kSchemaVersion, "; upgrade hangman"));
  }
  return false;
}

absl::Status CreateSchema(Sqlite& database) {
  // Another process may be doing the same, so look again under the write lock.
  RETURN_IF_ERROR(database.Run("BEGIN IMMEDIATE").status());
  ASSIGN_OR_RETURN(const bool empty, CheckSchema(database));
  if (empty) {
    for (const std::string& statement : {
             absl::StrCat("PRAGMA application_id = ", kApplicationId),
             absl::StrCat("PRAGMA user_version = ", kSchemaVersion),
             std::string("CREATE TABLE games (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, "
                         "written_at INTEGER NOT NULL, record BLOB NOT NULL) WITHOUT ROWID"),
             std::string("CREATE INDEX games_by_age ON games (written_at)"),
         }) {
      RETURN_IF_ERROR(database.Run(statement.c_str()).status());
    }
  }
  return database.Run("COMMIT").status();
}

absl::StatusOr<Sqlite> OpenDatabase(const std::string& file) {
  ASSIGN_OR_RETURN(Sqlite database, Sqlite::Open(file));
  ASSIGN_OR_RETURN(const bool empty, CheckSchema(database));
  if (empty) RETURN_IF_ERROR(CreateSchema(database));
  // The switch does not wait for other processes, so it can fail when several open a new file at
  // once. That only costs speed until one of them succeeds, since the mode is kept in the file.
  database.Run("PRAGMA journal_mode = WAL").IgnoreError();
  RETURN_IF_ERROR(database.Run("PRAGMA synchronous = FULL").status());
  return database;
}

class SqliteGameStore final : public GameStore {
 public:
  SqliteGameStore(Sqlite database, Clock clock)
      : clock_(std::move(clock)), database_(std::move(database)) {}

  absl::Status Create(absl::string_view id, absl::string_view record) override {
    // Each new game clears away more than one expired game, so they cannot pile up, and no call
    // has to clear them all.
    RETURN_IF_ERROR(
        Run("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE written_at <= ? LIMIT 100)",
            {ExpiredUpTo()})
            .status());
    return Run("INSERT INTO games VALUES (?, 1, ?, ?)", {id, Now(), Sqlite::Blob{record}}).status();
  }

  absl::StatusOr<StoredGame> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(Sqlite::Row row,
                     Run("SELECT record, revision FROM games WHERE id = ? AND written_at > ?",
                         {id, ExpiredUpTo()}));
    if (row.empty()) {
      return absl::NotFoundError(absl::StrCat("no game has the id ", Quote(id),
                                              "; games expire after ", kGameLifetimeDays,
                                              " days without a move"));
    }
    return StoredGame{.record = std::move(row[0].bytes), .revision = row[1].integer};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record) override {
    ASSIGN_OR_RETURN(const Sqlite::Row row,
                     Run("UPDATE games SET record = ?, written_at = ?, revision = revision + 1 "
                         "WHERE id = ? AND revision = ? RETURNING revision",
                         {Sqlite::Blob{record}, Now(), id, revision}));
    return row.empty() ? absl::AbortedError("the game has changed") : absl::OkStatus();
  }

 private:
  int64_t Now() const { return absl::ToUnixSeconds(clock_()); }
  int64_t ExpiredUpTo() const { return Now() - (int64_t{kGameLifetimeDays} * 24 * 60 * 60); }

  absl::StatusOr<Sqlite::Row> Run(const char* statement,
                                  std::initializer_list<Sqlite::Parameter> parameters) {
    const std::lock_guard lock(mutex_);
    return database_.Run(statement, parameters);
  }

  Clock clock_;
  std::mutex mutex_;  // Guards database_.
  Sqlite database_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<GameStore>> OpenSqliteGameStore(const std::string& file,
                                                               Clock clock) {
  absl::StatusOr<Sqlite> database = OpenDatabase(file);
  if (!database.ok()) {
    return absl::Status(
        database.status().code(),
        absl::StrCat("cannot open the store ", Quote(file), ": ", database.status().message()));
  }
  return std::make_unique<SqliteGameStore>(*std::move(database), std::move(clock));
}

}  // namespace hangman
