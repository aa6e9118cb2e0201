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
      // has to clear them all. The hour that is expiring takes a scan, so it waits until room is
      // short.
      const int64_t expired = options_.ExpiredUpTo();
      for (const int64_t last_hour : {(expired / 3600) - 1, expired / 3600}) {
        RETURN_IF_ERROR(
            sqlite.Do("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE hour <= ? AND "
                      "written_at <= ? LIMIT 100)",
                      {last_hour, expired}));
        ASSIGN_OR_RETURN(const Sqlite::Row counts,
                         sqlite.Run("SELECT EXISTS (SELECT 1 FROM games WHERE id = ?), open_games, "
                                    "all_games - open_games FROM totals",
                                    {id}));
        refusal = RefusalOfNew(counts[0].integer == 1, counts[1].integer, counts[2].integer);
        if (refusal.ok())
          return Insert(sqlite, id, record, /*open=*/true, options_.WrittenAt(keep_until));
      }
      return absl::OkStatus();
    }));
    return refusal;
  }

  absl::StatusOr<StoredGame> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(Sqlite::Row row, RowOf(id));
    if (row.empty()) return NoSuchGame(id);
    return StoredGame{.record = std::move(row[0].bytes), .revision = row[1].integer};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record, bool open,
                       int64_t keep_until) override {
    bool replaced = false;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) {
      absl::Status status = sqlite.Do(
          "UPDATE games SET record = ?, written_at = ?, open = ?, revision = revision + 1 WHERE id "
          "= ? AND revision = ?",
          {Sqlite::Blob{record}, options_.WrittenAt(keep_until), open ? 1 : 0, id, revision});
      replaced = sqlite.changes() > 0;
      return status;
    }));
    return replaced ? absl::OkStatus() : Changed();
  }

  absl::StatusOr<std::vector<std::optional<std::string>>> LoadRecords(
      std::span<const std::string> ids) override {
    std::vector<std::optional<std::string>> records(ids.size());
    for (size_t i = 0; i < ids.size(); ++i) {
      ASSIGN_OR_RETURN(Sqlite::Row row, RowOf(ids[i]));
      if (!row.empty()) records[i] = std::move(row[0].bytes);
    }
    return records;
  }

  absl::Status Remove(std::span<const std::string> ids) override {
    return database_->Write([&](Sqlite& sqlite) {
      for (const std::string& id : ids)
        RETURN_IF_ERROR(sqlite.Do("DELETE FROM games WHERE id = ?", {id}));
      return absl::OkStatus();
    });
  }

  absl::StatusOr<int64_t> CountOpen() override {
    ASSIGN_OR_RETURN(const Sqlite::Row row, database_->Read([&](Sqlite& sqlite) {
      return sqlite.Run(
          "SELECT sum(open_games) - (SELECT total(open) FROM games WHERE hour <= ?1 / 3600 AND "
          "written_at <= ?1) "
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
        RETURN_IF_ERROR(Insert(sqlite, game.id, game.record, game.open, game.written_at));
        added += sqlite.changes();
      }
      return absl::OkStatus();
    }));
    return added;
  }

 private:
  absl::StatusOr<Sqlite::Row> RowOf(absl::string_view id) {
    return database_->Read([&](Sqlite& sqlite) {
      return sqlite.Run("SELECT record, revision FROM games WHERE id = ? AND written_at > ?",
                        {id, options_.ExpiredUpTo()});
    });
  }

  static absl::Status Insert(Sqlite& sqlite, absl::string_view id, absl::string_view record,
                             bool open, int64_t written_at) {
    return sqlite.Do("INSERT OR IGNORE INTO games VALUES (?1, 1, ?2, ?3, ?4, ?2 / 3600)",
                     {id, written_at, open ? 1 : 0, Sqlite::Blob{record}});
  }

  absl::Status RefusalOfNew(bool id_is_taken, int64_t open, int64_t finished) const {
    if (id_is_taken) return Taken();
    if (open >= options_.max_open_games) return NoRoom(options_.max_open_games);
    return finished < options_.max_finished_games ? absl::OkStatus()
                                                  : TooManyFinished(options_.max_finished_games);
  }

  std::shared_ptr<SharedSqlite> database_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<GameStore> GamesIn(std::shared_ptr<SharedSqlite> database, StoreOptions options) {
  return std::make_shared<SqliteGames>(std::move(database), std::move(options));
}

}  // namespace hangman::store
