#include <utility>

#include "engine/base/status_macros.h"
#include "runtime/store/sqlite_store.h"

namespace hangman::store {
namespace {

// Returns the table's new revision, and its number of positions.
absl::StatusOr<Sqlite::Row> NextRevision(Sqlite& sqlite, absl::string_view table, int64_t games) {
  return sqlite.Run(
      "INSERT INTO learnt_tables (name, revision, games) VALUES (?1, 1, ?2) ON CONFLICT DO UPDATE "
      "SET revision = revision + 1, games = games + ?2 RETURNING revision, positions",
      {table, games});
}

absl::Status AddCredits(Sqlite& sqlite, absl::string_view table, const Lesson& lesson,
                        int max_positions) {
  ASSIGN_OR_RETURN(const Sqlite::Row state, NextRevision(sqlite, table, lesson.games));
  int64_t positions = state[1].integer;
  for (const auto& [position, credit] : lesson.credits) {
    const std::initializer_list<Sqlite::Parameter> values = {
        table, position, credit.wins, credit.losses, credit.draws, state[0].integer};
    RETURN_IF_ERROR(
        sqlite.Do("UPDATE learnt SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5, "
                  "revision = ?6 WHERE name = ?1 AND position = ?2",
                  values));
    if (sqlite.changes() > 0 || positions >= max_positions) continue;
    RETURN_IF_ERROR(sqlite.Do("INSERT INTO learnt VALUES (?, ?, ?, ?, ?, ?)", values));
    ++positions;
  }
  return sqlite.Do("UPDATE learnt_tables SET positions = ? WHERE name = ?", {positions, table});
}

absl::StatusOr<LearntChanges> ReadChanges(Sqlite& sqlite, absl::string_view table, int64_t since) {
  ASSIGN_OR_RETURN(
      Sqlite::Row state,
      sqlite.Run("SELECT revision, reset_at, games FROM learnt_tables WHERE name = ?", {table}));
  state.resize(3);
  const int64_t latest = state[0].integer;
  LearntChanges changes = {.starts_over = since < state[1].integer || since > latest,
                           .revision = latest,
                           .games = state[2].integer};
  if (since == latest) return changes;
  if (changes.starts_over) since = 0;

  ASSIGN_OR_RETURN(const Sqlite::Row last,
                   sqlite.Run("SELECT revision FROM learnt WHERE name = ? AND revision > ? "
                              "ORDER BY revision LIMIT 1 OFFSET ?",
                              {table, since, kPositionsAtATime}));
  if (!last.empty()) changes.revision = last[0].integer;
  changes.more = changes.revision < latest;
  ASSIGN_OR_RETURN(std::vector<Sqlite::Row> rows,
                   sqlite.Select("SELECT position, wins, losses, draws FROM learnt "
                                 "INDEXED BY learnt_by_revision "
                                 "WHERE name = ? AND revision > ? AND revision <= ?",
                                 {table, since, changes.revision}));
  for (Sqlite::Row& row : rows) {
    changes.credits.emplace_back(std::move(row[0].bytes),
                                 learning::Credit{row[1].integer, row[2].integer, row[3].integer});
  }
  return changes;
}

class SqliteLearner final : public LearnerStore {
 public:
  SqliteLearner(std::shared_ptr<SharedSqlite> database, StoreOptions options)
      : database_(std::move(database)), options_(std::move(options)) {}

  absl::StatusOr<bool> Learn(absl::string_view table, const Lesson& lesson) override {
    bool is_new = true;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) {
      if (!lesson.id.empty()) {
        RETURN_IF_ERROR(
            sqlite.Do("DELETE FROM lessons WHERE learnt_at <= ?", {options_.ExpiredUpTo()}));
        RETURN_IF_ERROR(
            sqlite.Do("INSERT OR IGNORE INTO lessons VALUES (?, ?)", {lesson.id, options_.Now()}));
        is_new = sqlite.changes() > 0;
      }
      return is_new ? AddCredits(sqlite, table, lesson, options_.max_positions) : absl::OkStatus();
    }));
    return is_new;
  }

  absl::StatusOr<LearntChanges> Read(absl::string_view table, int64_t since) override {
    return database_->Read([&](Sqlite& sqlite) -> absl::StatusOr<LearntChanges> {
      RETURN_IF_ERROR(sqlite.Do("BEGIN"));  // Other processes may be writing.
      absl::StatusOr<LearntChanges> changes = ReadChanges(sqlite, table, since);
      sqlite.Do("ROLLBACK").IgnoreError();
      return changes;
    });
  }

  absl::Status Reset(absl::string_view table) override {
    return database_->Write([&](Sqlite& sqlite) {
      RETURN_IF_ERROR(NextRevision(sqlite, table, 0).status());
      RETURN_IF_ERROR(sqlite.Do("DELETE FROM learnt WHERE name = ?", {table}));
      return sqlite.Do(
          "UPDATE learnt_tables SET reset_at = revision, games = 0, positions = 0 WHERE name = ?",
          {table});
    });
  }

 private:
  std::shared_ptr<SharedSqlite> database_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<LearnerStore> LearnerIn(std::shared_ptr<SharedSqlite> database,
                                        StoreOptions options) {
  return std::make_shared<SqliteLearner>(std::move(database), std::move(options));
}

}  // namespace hangman::store
