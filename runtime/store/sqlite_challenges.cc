#include <utility>

#include "engine/base/status_macros.h"
#include "runtime/store/sqlite_store.h"

namespace hangman::store {
namespace {

class SqliteChallenges final : public ChallengeStore {
 public:
  SqliteChallenges(std::shared_ptr<SharedSqlite> database, StoreOptions options)
      : database_(std::move(database)), options_(std::move(options)) {}

  absl::Status Create(const StoredChallenge& challenge) override {
    absl::Status refusal;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) -> absl::Status {
      RETURN_IF_ERROR(sqlite.Do("DELETE FROM challenges WHERE ends_at <= ?", {options_.Now()}));
      ASSIGN_OR_RETURN(
          const Sqlite::Row counts,
          sqlite.Run("SELECT count(*), total(id = ?) FROM challenges", {challenge.id}));
      if (counts[0].integer >= options_.max_challenges) refusal = NoRoom(options_.max_challenges);
      if (counts[1].integer > 0) refusal = Taken();
      return refusal.ok() ? Insert(sqlite, challenge) : absl::OkStatus();
    }));
    return refusal;
  }

  absl::StatusOr<StoredChallenge> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(
        std::vector<StoredChallenge> found,
        Select("SELECT id, record, ends_at, revision FROM challenges WHERE id = ? AND ends_at > ?",
               id));
    if (found.empty()) return NoSuchChallenge();
    return std::move(found.front());
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record) override {
    bool replaced = false;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) {
      absl::Status status = sqlite.Do(
          "UPDATE challenges SET record = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
          {Sqlite::Blob{record}, id, revision});
      replaced = sqlite.changes() > 0;
      return status;
    }));
    return replaced ? absl::OkStatus() : Changed();
  }

  absl::Status Remove(absl::string_view id) override {
    return database_->Write(
        [&](Sqlite& sqlite) { return sqlite.Do("DELETE FROM challenges WHERE id = ?", {id}); });
  }

  absl::StatusOr<std::vector<StoredChallenge>> List(std::string& cursor) override {
    ASSIGN_OR_RETURN(std::vector<StoredChallenge> page,
                     Select("SELECT id, record, ends_at, revision FROM challenges WHERE id > ? AND "
                            "+ends_at > ? ORDER BY id LIMIT 100",
                            cursor));
    cursor = page.empty() ? "" : page.back().id;
    return page;
  }

  absl::StatusOr<int64_t> Import(std::span<const StoredChallenge> challenges) override {
    int64_t added = 0;
    RETURN_IF_ERROR(database_->Write([&](Sqlite& sqlite) {
      for (const StoredChallenge& challenge : challenges) {
        RETURN_IF_ERROR(Insert(sqlite, challenge));
        added += sqlite.changes();
      }
      return absl::OkStatus();
    }));
    return added;
  }

 private:
  static absl::Status Insert(Sqlite& sqlite, const StoredChallenge& challenge) {
    return sqlite.Do("INSERT OR IGNORE INTO challenges VALUES (?, 1, ?, ?)",
                     {challenge.id, challenge.ends_at, Sqlite::Blob{challenge.record}});
  }

  // The parameters of `query` are `id` and the present time.
  absl::StatusOr<std::vector<StoredChallenge>> Select(const char* query, absl::string_view id) {
    ASSIGN_OR_RETURN(const std::vector<Sqlite::Row> rows, database_->Read([&](Sqlite& sqlite) {
      return sqlite.Select(query, {id, options_.Now()});
    }));
    std::vector<StoredChallenge> challenges;
    challenges.reserve(rows.size());
    for (const Sqlite::Row& row : rows)
      challenges.push_back({row[0].bytes, row[1].bytes, row[2].integer, row[3].integer});
    return challenges;
  }

  std::shared_ptr<SharedSqlite> database_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<ChallengeStore> ChallengesIn(std::shared_ptr<SharedSqlite> database,
                                             StoreOptions options) {
  return std::make_shared<SqliteChallenges>(std::move(database), std::move(options));
}

}  // namespace hangman::store
