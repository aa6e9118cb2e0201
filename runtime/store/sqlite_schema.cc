#include "runtime/store/sqlite_schema.h"

#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/store/store.h"

namespace hangman::store {
namespace {

constexpr int64_t kApplicationId = 0x48414E47;  // "HANG".

constexpr const char* kToVersion1 = R"(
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

constexpr const char* kToVersion2 = R"(
-- An index by the second made every move write three pages. By the hour, most write one.
ALTER TABLE games ADD COLUMN hour INTEGER NOT NULL DEFAULT 0;
DROP INDEX games_by_age;
UPDATE games SET hour = written_at / 3600;
CREATE INDEX games_by_hour ON games (hour);
CREATE TRIGGER game_written AFTER UPDATE OF written_at ON games
  WHEN new.hour != new.written_at / 3600
  BEGIN UPDATE games SET hour = new.written_at / 3600 WHERE id = new.id; END;

ALTER TABLE totals ADD COLUMN all_games INTEGER NOT NULL DEFAULT 0;
UPDATE totals SET all_games = (SELECT count(*) FROM games);
CREATE TRIGGER game_counted AFTER INSERT ON games
  BEGIN UPDATE totals SET all_games = all_games + 1; END;
CREATE TRIGGER game_uncounted AFTER DELETE ON games
  BEGIN UPDATE totals SET all_games = all_games - 1; END;

-- These hold a second copy of every number, against which integrity_check finds a damaged one.
DROP INDEX learnt_by_revision;
CREATE INDEX learnt_by_revision ON learnt (name, revision, position, wins, losses, draws);
CREATE INDEX learnt_tables_copy ON learnt_tables (revision, reset_at, games, positions);
)";

constexpr const char* kToVersion3 = R"(
CREATE TABLE challenges (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, ends_at INTEGER NOT NULL,
                         record BLOB NOT NULL);
CREATE INDEX challenges_by_end ON challenges (ends_at, id);

-- Version 2 kept a challenge as a game, which lasted for 30 days after written_at.
INSERT INTO challenges SELECT id, revision, written_at + 30 * 24 * 3600, record FROM games
  WHERE id GLOB 'challenge:*';
DELETE FROM games WHERE id GLOB 'challenge:*';
)";

constexpr std::array<const char*, kSqliteVersion> kUpgrades = {kToVersion1, kToVersion2,
                                                               kToVersion3};

}  // namespace

absl::StatusOr<int64_t> VersionOf(Sqlite& database) {
  ASSIGN_OR_RETURN(const Sqlite::Row row,
                   database.Run("SELECT application_id, user_version, "
                                "(SELECT count(*) FROM sqlite_schema) "
                                "FROM pragma_application_id, pragma_user_version"));
  const int64_t application = row[0].integer;
  const int64_t version = row[1].integer;
  if (application == 0 && row[2].integer == 0) return 0;
  if (application != kApplicationId)
    return absl::FailedPreconditionError("it belongs to another program");
  if (version < 1) return DamagedFileError("it has no version");
  if (version > kSqliteVersion) return OtherVersionError(row[1].bytes, kSqliteVersion);
  return version;
}

absl::Status CheckForDamage(Sqlite& database, int64_t version) {
  ASSIGN_OR_RETURN(const Sqlite::Row verdict, database.Run("PRAGMA integrity_check(1)"));
  if (verdict[0].bytes != "ok") return DamagedFileError(verdict[0].bytes);
  // The second column only shows that the other tables exist.
  const absl::StatusOr<Sqlite::Row> sound =
      database.Run(version == 1 ? "SELECT (SELECT count(*) FROM totals), EXISTS (SELECT 1 FROM "
                                  "games, learnt_tables, learnt, lessons)"
                                : "SELECT count(*) = (SELECT all_games FROM totals) AND "
                                  "total(open) = (SELECT open_games FROM totals) "
                                  "AND total(hour != written_at / 3600) = 0, EXISTS (SELECT 1 FROM "
                                  "learnt_tables, learnt, lessons) FROM games");
  if (absl::StrContains(sound.status().message(), "no such"))
    return DamagedFileError(sound.status().message());
  RETURN_IF_ERROR(sound.status());
  return (*sound)[0].integer == 1 ? absl::OkStatus() : DamagedFileError("its games do not add up");
}

absl::Status Upgrade(Sqlite& database) {
  // Another process may be doing the same, so look again under the write lock.
  RETURN_IF_ERROR(database.Do("BEGIN IMMEDIATE"));
  ASSIGN_OR_RETURN(int64_t version, VersionOf(database));
  for (; version < kSqliteVersion; ++version)
    RETURN_IF_ERROR(database.RunScript(kUpgrades[version]));
  return database.RunScript(absl::StrCat("PRAGMA application_id = ", kApplicationId,
                                         "; PRAGMA user_version = ", kSqliteVersion, "; COMMIT"));
}

}  // namespace hangman::store
