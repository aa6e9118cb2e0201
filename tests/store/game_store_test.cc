#include "runtime/store/game_store.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "runtime/store/sqlite.h"
#include "tests/support/scratch.h"
#include "tests/support/status.h"

namespace hangman {
namespace {

class SqliteStore : public testing::Test {
 protected:
  absl::StatusOr<std::unique_ptr<GameStore>> Open() {
    return OpenGameStore("sqlite:" + file_, [this] { return now_; });
  }

  Scratch scratch_;
  std::string file_ = scratch_.Path("new folder/games.sqlite");
  absl::Time now_ = absl::FromUnixSeconds(1'800'000'000);
};

TEST_F(SqliteStore, KeepsAnyBytesAcrossAReopening) {
  const std::string record("a\0'\xFF", 4);
  Must(Must(Open())->Create("id'; --", record));
  const auto store = Must(Open());
  EXPECT_EQ(Must(store->Load("id'; --")).record, record);
  EXPECT_THAT(store->Load("id"), FailsWith(Code::kNotFound, "no game"));
}

TEST_F(SqliteStore, HidesTheWordsFromOtherUsers) {
  Must(Open());
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file_).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(SqliteStore, RefusesAWriteOverAnotherWrite) {
  const auto store = Must(Open());
  Must(store->Create("id", "first"));
  const int64_t revision = Must(store->Load("id")).revision;
  Must(store->Replace("id", revision, "second"));
  EXPECT_THAT(store->Replace("id", revision, "third"), FailsWith(Code::kAborted, "changed"));
  EXPECT_EQ(Must(store->Load("id")).record, "second");
}

TEST_F(SqliteStore, ForgetsAGameThirtyDaysAfterItsLastMove) {
  const auto store = Must(Open());
  Must(store->Create("idle", "x"));
  Must(store->Create("played", "x"));
  now_ += absl::Hours(30 * 24) - absl::Seconds(1);
  EXPECT_TRUE(store->Load("idle").ok());
  Must(store->Replace("played", Must(store->Load("played")).revision, "y"));

  now_ += absl::Seconds(1);
  EXPECT_THAT(store->Load("idle"), FailsWith(Code::kNotFound, "30 days"));
  EXPECT_TRUE(store->Load("played").ok());

  Must(store->Create("new", "x"));
  EXPECT_EQ(Must(Must(Sqlite::Open(file_)).Run("SELECT count(*) FROM games"))[0].integer, 2);
}

TEST_F(SqliteStore, LeavesAFileThatItCannotReadAsItIs) {
  const auto expect_refusal = [&](Code code, const char* message) {
    const std::string before = ReadFile(file_);
    EXPECT_THAT(Open(), FailsWith(code, message));
    EXPECT_EQ(ReadFile(file_), before);
  };
  Must(Open());
  Must(Must(Sqlite::Open(file_)).Run("PRAGMA user_version = 2"));
  expect_refusal(Code::kFailedPrecondition, "version 2");

  file_ = scratch_.Path("other.sqlite");
  Must(Must(Sqlite::Open(file_)).Run("CREATE TABLE recipes (name)"));
  expect_refusal(Code::kFailedPrecondition, "another program");

  file_ = scratch_.Write("notes.txt", std::string(1000, 'x'));
  expect_refusal(Code::kUnavailable, "not a database");
}

TEST_F(SqliteStore, LosesNoWriteAmongThreadsAndConnections) {
  constexpr int kThreads = 4;
  constexpr int kWrites = 25;
  const auto shared = Must(Open());
  Must(shared->Create("id", "x"));
  std::vector<std::jthread> threads(kThreads);
  for (int i = 0; i < kThreads; ++i) {
    threads[i] = std::jthread([&, i] {
      const auto own = Must(Open());
      GameStore& store = i % 2 == 0 ? *shared : *own;
      for (int written = 0; written < kWrites;) {
        const StoredGame game = Must(store.Load("id"));
        const absl::Status status = store.Replace("id", game.revision, game.record + "x");
        ASSERT_TRUE(status.ok() || absl::IsAborted(status)) << status;
        if (status.ok()) ++written;
      }
    });
  }
  threads.clear();
  EXPECT_EQ(Must(shared->Load("id")).record.size(), 1 + (kThreads * kWrites));
}

TEST_F(SqliteStore, CanBeMadeBySeveralAtOnce) {
  std::vector<std::jthread> threads(6);
  for (int i = 0; std::jthread & thread : threads) {
    thread = std::jthread([this, id = std::to_string(i++)] {
      const auto store = Open();
      ASSERT_TRUE(store.ok()) << store.status();
      EXPECT_EQ((*store)->Create(id, "x"), absl::OkStatus());
    });
  }
}

}  // namespace
}  // namespace hangman
