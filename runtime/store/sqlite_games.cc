#include <utility>

#include "engine/base/status_macros.h"
#include "runtime/store/sqlite_store.h"

namespace hangman::store {
namespace {

class SqliteGames final : public GameStore {
 public:
  SqliteGames(std::shared_ptr<SharedSqlite> database, StoreOptions options)
      : database_(std::move(database)), options_(std::move(options)) {}

  absl::Status Create(absl::string_view id, absl::string_view record, int64_t keep_until) override {
    absl::Status refusal;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) -> absl::Status {
      // Each new game clears away more than one expired game, so they cannot pile up, and no call
      // has to clear them all.
      RETURN_IF_ERROR(sqlite.Do(
          "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE written_at <= ? LIMIT 100)",
          {options_.ExpiredUpTo()}));
      ASSIGN_OR_RETURN(const Sqlite::Row row,
                       sqlite.Run("INSERT OR IGNORE INTO games SELECT ?, 1, ?, 1, ? FROM totals "
                                  "WHERE open_games < ? RETURNING 1",
                                  {id, options_.WrittenAt(keep_until), Sqlite::Blob{record},
                                   int64_t{options_.max_open_games}}));
      if (!row.empty()) return absl::OkStatus();
      ASSIGN_OR_RETURN(const Sqlite::Row other,
                       sqlite.Run("SELECT 1 FROM games WHERE id = ?", {id}));
      refusal = other.empty() ? NoRoom(options_.max_open_games) : Taken();
      return absl::OkStatus();
    }));
    return refusal;
  }

  absl::StatusOr<StoredGame> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(Sqlite::Row row, database_->Read([&](Sqlite& sqlite) {
      return sqlite.Run("SELECT record, revision FROM games WHERE id = ? AND written_at > ?",
                        {id, options_.ExpiredUpTo()});
    }));
    if (row.empty()) return NoSuchGame(id);
    return StoredGame{.record = std::move(row[0].bytes), .revision = row[1].integer};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record, bool open,
                       int64_t keep_until) override {
    Sqlite::Row row;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) -> absl::Status {
      ASSIGN_OR_RETURN(
          row, sqlite.Run("UPDATE games SET record = ?, written_at = ?, open = ?, "
                          "revision = revision + 1 WHERE id = ? AND revision = ? RETURNING 1",
                          {Sqlite::Blob{record}, options_.WrittenAt(keep_until), open ? 1 : 0, id,
                           revision}));
      return absl::OkStatus();
    }));
    return row.empty() ? Changed() : absl::OkStatus();
  }

  absl::StatusOr<int64_t> CountOpen() override {
    ASSIGN_OR_RETURN(const Sqlite::Row row, database_->Read([&](Sqlite& sqlite) {
      return sqlite.Run(
          "SELECT sum(open_games) - (SELECT total(open) FROM games WHERE written_at <= ?) "
          "FROM totals",
          {options_.ExpiredUpTo()});
    }));
    return row[0].integer;
  }

  absl::StatusOr<std::vector<ListedGame>> List(std::string& cursor) override {
    ASSIGN_OR_RETURN(const std::vector<Sqlite::Row> rows, database_->Read([&](Sqlite& sqlite) {
      return sqlite.Select(
          "SELECT id, record, open, written_at FROM games WHERE id > ? AND +written_at > ? "
          "ORDER BY id LIMIT 1000",
          {cursor, options_.ExpiredUpTo()});
    }));
    std::vector<ListedGame> games;
    games.reserve(rows.size());
    for (const Sqlite::Row& row : rows) {
      games.push_back({row[0].bytes, row[1].bytes, row[2].integer != 0, row[3].integer});
    }
    cursor = games.empty() ? "" : games.back().id;
    return games;
  }

  absl::StatusOr<int64_t> Import(std::span<const ListedGame> games) override {
    int64_t added = 0;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) {
      for (const ListedGame& game : games) {
        RETURN_IF_ERROR(
            sqlite.Do("INSERT OR IGNORE INTO games VALUES (?, 1, ?, ?, ?)",
                      {game.id, game.written_at, game.open ? 1 : 0, Sqlite::Blob{game.record}}));
        added += sqlite.changes();
      }
      return absl::OkStatus();
    }));
    return added;
  }

 private:
  std::shared_ptr<SharedSqlite> database_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<GameStore> GamesIn(std::shared_ptr<SharedSqlite> database, StoreOptions options) {
  return std::make_shared<SqliteGames>(std::move(database), std::move(options));
}

}  // namespace hangman::store
