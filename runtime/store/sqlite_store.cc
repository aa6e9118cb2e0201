#include "runtime/store/sqlite_store.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace hangman::store {
namespace {

constexpr int64_t kApplicationId = 0x48414E47;  // "HANG".

constexpr const char* kSchema = R"(
CREATE TABLE games (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, written_at INTEGER NOT NULL,
                    open INTEGER NOT NULL, record BLOB NOT NULL) WITHOUT ROWID;
CREATE INDEX games_by_age ON games (written_at, open);

-- Counting the games for each new one would take ever longer.
CREATE TABLE totals (open_games INTEGER NOT NULL, probes INTEGER NOT NULL);
INSERT INTO totals VALUES (0, 0);
CREATE TRIGGER game_added AFTER INSERT ON games
  BEGIN UPDATE totals SET open_games = open_games + new.open; END;
CREATE TRIGGER game_ended AFTER UPDATE OF open ON games WHEN new.open != old.open
  BEGIN UPDATE totals SET open_games = open_games + new.open - old.open; END;
CREATE TRIGGER game_removed AFTER DELETE ON games
  BEGIN UPDATE totals SET open_games = open_games - old.open; END;

CREATE TABLE learnt_tables (name TEXT PRIMARY KEY, revision INTEGER NOT NULL DEFAULT 0,
                            reset_at INTEGER NOT NULL DEFAULT 0, games INTEGER NOT NULL DEFAULT 0,
                            positions INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE learnt (name TEXT, position TEXT, wins INTEGER NOT NULL, losses INTEGER NOT NULL,
                     draws INTEGER NOT NULL, revision INTEGER NOT NULL,
                     PRIMARY KEY (name, position)) WITHOUT ROWID;
CREATE INDEX learnt_by_revision ON learnt (name, revision);
CREATE TABLE lessons (id TEXT PRIMARY KEY, learnt_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX lessons_by_age ON lessons (learnt_at);
)";

// Returns whether the file is still empty.
absl::StatusOr<bool> CheckSchema(Sqlite& database) {
  ASSIGN_OR_RETURN(const Sqlite::Row row,
                   database.Run("SELECT application_id, user_version, "
                                "(SELECT count(*) FROM sqlite_schema) "
                                "FROM pragma_application_id, pragma_user_version"));
  const int64_t application = row[0].integer;
  if (application == 0 && row[2].integer == 0) return true;
  if (application != kApplicationId) {
    return absl::FailedPreconditionError("it belongs to another program");
  }
  if (row[1].integer != kStoreVersion) return OtherVersionError(row[1].bytes);
  return false;
}

absl::Status CreateSchema(Sqlite& database) {
  // Another process may be doing the same, so look again under the write lock.
  RETURN_IF_ERROR(database.Do("BEGIN IMMEDIATE"));
  ASSIGN_OR_RETURN(const bool empty, CheckSchema(database));
  if (empty) {
    RETURN_IF_ERROR(
        database.RunScript(absl::StrCat("PRAGMA application_id = ", kApplicationId,
                                        "; PRAGMA user_version = ", kStoreVersion, ";", kSchema)));
  }
  return database.Do("COMMIT");
}

absl::Status CheckForDamage(Sqlite& database) {
  ASSIGN_OR_RETURN(const Sqlite::Row verdict, database.Run("PRAGMA quick_check(1)"));
  if (verdict[0].bytes != "ok") return DamagedFileError(verdict[0].bytes);
  const absl::Status tables =
      database.Do("SELECT 1 FROM totals, games, learnt_tables, learnt, lessons LIMIT 0");
  return tables.ok() ? tables : DamagedFileError(tables.message());
}

}  // namespace

absl::StatusOr<Store> OpenSqliteStore(const std::string& file, const StoreOptions& options) {
  ASSIGN_OR_RETURN(Sqlite connection, Sqlite::Open(file));
  ASSIGN_OR_RETURN(const bool empty, CheckSchema(connection));
  RETURN_IF_ERROR(empty ? CreateSchema(connection) : CheckForDamage(connection));
  // The switch does not wait for other processes, so it can fail when several open a new file at
  // once. That only costs speed until one of them succeeds, since the mode is kept in the file.
  connection.Do("PRAGMA journal_mode = WAL").IgnoreError();
  RETURN_IF_ERROR(connection.Do("PRAGMA synchronous = FULL"));

  const auto database = std::make_shared<SharedSqlite>(std::move(connection));
  const auto check = [database]() -> absl::Status {
    // A full disk fails writes only, but an idle service should not keep the disk busy.
    if (!database->last_write_failed()) return database->Read(CheckSchema).status();
    return database->Write(
        [](Sqlite& sqlite) { return sqlite.Do("UPDATE totals SET probes = probes + 1"); });
  };
  return Store{
      .games = GamesIn(database, options), .learner = LearnerIn(database, options), .check = check};
}

}  // namespace hangman::store
