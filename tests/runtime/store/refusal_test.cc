// What each kind of store does with data that it cannot use.

#include <filesystem>

#include "runtime/store/learnt_table.h"
#include "runtime/store/sqlite.h"
#include "tests/runtime/store/stores.h"

namespace hangman::store {
namespace {

class SqliteStore : public testing::Test {
 protected:
  absl::StatusOr<Store> Open() const { return OpenStore("sqlite:" + file_, options_); }

  void ExpectRefusal(Code code, const char* message) const {
    const std::string before = ReadFile(file_);
    EXPECT_THAT(Open(), FailsWith(code, message));
    EXPECT_EQ(ReadFile(file_), before);
  }

  Scratch scratch_;
  std::string file_ = scratch_.Path("new folder/games.sqlite");
  StoreOptions options_;
};

TEST_F(SqliteStore, HidesTheWordsFromOtherUsers) {
  Must(Open());
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file_).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(SqliteStore, ClearsExpiredGamesAway) {
  Must(Must(Open()).games->Create("old", "x"));
  options_.clock = [] { return absl::Now() + absl::Hours(31 * 24); };
  Must(Must(Open()).games->Create("new", "x"));
  EXPECT_EQ(Must(Must(Sqlite::Open(file_)).Run("SELECT count(*) FROM games"))[0].integer, 1);
}

TEST_F(SqliteStore, LeavesAFileThatItCannotReadAsItIs) {
  Must(Open());
  Must(Must(Sqlite::Open(file_)).Run("PRAGMA user_version = 2"));
  ExpectRefusal(Code::kFailedPrecondition, "version 2");

  file_ = scratch_.Path("other.sqlite");
  Must(Must(Sqlite::Open(file_)).Run("CREATE TABLE recipes (name)"));
  ExpectRefusal(Code::kFailedPrecondition, "another program");

  file_ = scratch_.Write("notes.txt", std::string(1000, 'x'));
  ExpectRefusal(Code::kDataLoss, "not a database); restore a backup");
}

TEST_F(SqliteStore, LeavesADamagedFileAsItIs) {
  Must(Must(Open()).games->Create("id", "x"));
  std::string bytes = ReadFile(file_);
  file_ = scratch_.Write("cut.sqlite", bytes.substr(0, bytes.size() / 2));
  ExpectRefusal(Code::kDataLoss, "malformed");
  file_ = scratch_.Write("scribbled.sqlite", bytes.replace(4096, 100, 100, 'x'));
  ExpectRefusal(Code::kDataLoss, "damaged");
}

TEST(RedisStore, LeavesKeysThatItCannotReadAsTheyAre) {
  const RedisProcess redis;
  const Store running = Must(OpenStore(redis.url()));
  Must(running.games->Create("id", "x"));
  const auto expect_refusal = [&](Code code, const char* message) {
    const auto changes = [&] {
      const std::string info = redis.Ask({"INFO", "persistence"});
      const size_t start = info.find("rdb_changes_since_last_save");
      return info.substr(start, info.find('\n', start) - start);
    };
    const std::string before = changes();
    EXPECT_THAT(OpenStore(redis.url()), FailsWith(code, message));
    EXPECT_EQ(changes(), before);
  };
  redis.Ask({"SET", "hangman:version", "2"});
  expect_refusal(Code::kFailedPrecondition, "version 2");
  EXPECT_THAT(running.games->Create("other", "x"), FailsWith(Code::kUnavailable, "upgrade"));
  redis.Ask({"SET", "hangman:version", "one"});
  expect_refusal(Code::kDataLoss, "damaged");
  redis.Ask({"DEL", "hangman:version"});
  expect_refusal(Code::kDataLoss, "no hangman:version");
}

TEST(RedisStore, AReaderNoticesThatTheServerHasLostWhatItRead) {
  RedisProcess redis;
  const Store store = Must(OpenStore(redis.url()));
  LearntTable table(store.learner, kHangmanTable);
  const auto learn = [&](const char* position) {
    Must(table.Learn({.credits = {{position, {1, 0, 0}}}}));
  };
  const auto positions = [&] {
    std::string names;
    const learning::Credits credits = Must(table.Read())->outcomes.List();
    for (const auto& [position, credit] : credits) names += position;
    return names;
  };
  learn("a");
  EXPECT_EQ(positions(), "a");
  redis.Ask({"FLUSHALL"});
  learn("b");
  EXPECT_EQ(positions(), "b");

  redis.Ask({"CONFIG", "SET", "appendonly", "no"});
  learn("c");
  EXPECT_EQ(positions(), "bc");
  redis.Kill();
  redis.Start();
  learn("d");
  EXPECT_EQ(positions(), "bd");
}

TEST(RedisStore, NeedsItsPasswordAndNeverRepeatsIt) {
  const RedisProcess redis;
  const std::string url = "redis://" + redis.address();
  EXPECT_THAT(OpenStore(url), FailsWith(Code::kUnavailable, "NOAUTH"));
  EXPECT_TRUE(OpenStore(url + "/3", {.password = RedisProcess::kPassword}).ok());
  for (const std::string& bad :
       {"redis://:hunter2@" + redis.address(), std::string("redis://:hunter2@:x"),
        std::string("red://hunter2")}) {
    const absl::Status status = OpenStore(bad).status();
    EXPECT_FALSE(status.ok());
    EXPECT_THAT(std::string(status.message()), testing::Not(testing::HasSubstr("hunter2")));
  }
}

}  // namespace
}  // namespace hangman::store
