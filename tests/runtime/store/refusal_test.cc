// What each kind of store does with data that it cannot use.

#include <filesystem>
#include <set>

#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "runtime/store/copy.h"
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

TEST_F(SqliteStore, IsAsPrivateWhenAUriNamesIt) {
  const Store store = Must(OpenStore("sqlite:file:" + scratch_.Path("my%20games") + "?mode=rwc"));
  Must(store.games->Create("id", "x"));
  using std::filesystem::perms;
  for (const char* name : {"my games", "my games-wal"}) {
    EXPECT_EQ(std::filesystem::status(scratch_.Path(name)).permissions(),
              perms::owner_read | perms::owner_write);
  }
}

TEST_F(SqliteStore, NeverStartsAfreshOnWhatIsLeftOfOne) {
  const Store running = Must(Open());
  Must(running.games->Create("id", "x"));
  const std::string log = ReadFile(file_ + "-wal");
  const std::string cut = ReadFile(file_).substr(0, 8192);
  file_ = scratch_.Write("empty", "");
  ExpectRefusal(Code::kDataLoss, "it has 0 bytes");
  file_ = scratch_.Path("copy");
  scratch_.Write("copy-wal", log);
  ExpectRefusal(Code::kDataLoss, "the file is gone");
  for (const std::string& rest : {std::string(), std::string("S"), cut}) {
    scratch_.Write("copy", rest);
    ExpectRefusal(Code::kDataLoss, "damaged");
    EXPECT_EQ(ReadFile(file_ + "-wal"), log);
  }
}

TEST_F(SqliteStore, AcknowledgesNothingWhileItsFilesAreGone) {
  const Store store = Must(Open());
  for (const std::string& file : {file_, file_ + "-wal"}) {
    std::filesystem::rename(file, file + ".away");
    EXPECT_THAT(store.check(), FailsWith(Code::kUnavailable, "deleted"));
    EXPECT_THAT(store.games->Create(file, "x"), FailsWith(Code::kUnavailable, "deleted"));
    std::filesystem::rename(file + ".away", file);
    Must(store.check());
    Must(store.games->Create(file, "x"));
  }
}

TEST_F(SqliteStore, KeepsTheLogOfAFileThatWasEmptiedUnderIt) {
  std::string copy;
  {
    const Store store = Must(Open());
    Must(store.games->Create("id", "x"));
    copy = ReadFile(file_);
    std::filesystem::resize_file(file_, 0);
  }
  scratch_.Write("new folder/games.sqlite", copy);
  EXPECT_EQ(Must(Must(Open()).games->Load("id")).record, "x");
}

TEST_F(SqliteStore, AcknowledgesNothingIntoALogThatWasEmptied) {
  const Store store = Must(Open());
  Must(store.games->Create("first", "x"));
  std::filesystem::resize_file(file_ + "-wal", 0);
  EXPECT_FALSE(store.games->Create("second", "x").ok());
  EXPECT_FALSE(store.check().ok());
}

TEST_F(SqliteStore, IsNotUpgradedByBeingCopied) {
  const std::string released = ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/store-v1.sqlite");
  file_ = scratch_.Write("old.sqlite", released);
  options_ = {.clock = [] { return absl::UnixEpoch(); }, .use = Use::kCopyFrom};
  EXPECT_EQ(Must(CopyStore(Must(Open()), Must(OpenStore("sqlite::memory:")))).games, 3);
  EXPECT_EQ(ReadFile(file_), released);
}

TEST_F(SqliteStore, ClearsExpiredGamesAway) {
  Must(Must(Open()).games->Create("old", "x"));
  options_.clock = [] { return absl::Now() + absl::Hours(31 * 24); };
  Must(Must(Open()).games->Create("new", "x"));
  EXPECT_EQ(Must(Must(Sqlite::Open(file_)).Run("SELECT count(*) FROM games"))[0].integer, 1);
}

TEST_F(SqliteStore, LeavesAFileThatItCannotReadAsItIs) {
  Must(Open());
  Must(Must(Sqlite::Open(file_)).Run("PRAGMA user_version = 4"));
  ExpectRefusal(Code::kFailedPrecondition, "version 4");

  file_ = scratch_.Write("other.sqlite", "");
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
  redis.Ask({"SET", "hangman:version", "3"});
  expect_refusal(Code::kFailedPrecondition, "version 3");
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

TEST(RedisStore, RefusesAServerThatWouldEvictGames) {
  const RedisProcess redis;
  redis.Ask({"CONFIG", "SET", "maxmemory-policy", "volatile-lru"});
  Must(OpenStore(redis.url()));  // Without a limit, it evicts nothing yet.
  redis.Ask({"CONFIG", "SET", "maxmemory", "100mb"});
  EXPECT_THAT(OpenStore(redis.url()), FailsWith(Code::kFailedPrecondition, "volatile-lru"));
  Must(OpenStore(redis.url(), {.use = Use::kCopyFrom}));
  std::string warnings;
  Must(OpenStore(redis.url(), {.may_evict = true, .warn = [&](absl::string_view text) {
                                 warnings += std::string(text);
                               }}));
  EXPECT_THAT(warnings, testing::HasSubstr("drops games"));
}

TEST(RedisStore, SaysSoWhenTheServerHasLostEverything) {
  const RedisProcess redis;
  std::vector<std::string> warnings;
  const Store store = Must(OpenStore(
      redis.url(), {.warn = [&](absl::string_view text) { warnings.emplace_back(text); }}));
  Must(store.check());
  redis.Ask({"FLUSHALL"});
  Must(store.games->Create("id", "x"));
  for (int i = 0; i < 2; ++i) Must(store.check());
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("lost all its games")));
}

TEST(RedisStore, TakesALoneLoginForTheUserOnlyBesideAPasswordFile) {
  const RedisProcess redis;
  redis.Ask({"ACL", "SETUSER", "ann", "on", ">hers", "~hangman:*", "+@all", "-@dangerous"});
  Must(Must(OpenStore("redis://ann@" + redis.address(), {.password = "hers"}))
           .games->Create("id", "x"));
  Must(OpenStore("redis://s3cret%2Fof%3Athe@store@" + redis.address()));
}

TEST(RedisStore, NamesTheRightThatItsUserLacks) {
  const RedisProcess redis;
  const auto create_without = [&](const std::string& rule) -> absl::Status {
    redis.Ask({"ACL", "SETUSER", "ann", "reset", "on", ">hers", "~hangman:*", "+@all", rule});
    ASSIGN_OR_RETURN(const Store store, OpenStore("redis://ann:hers@" + redis.address()));
    return store.games->Create(rule, "x");
  };
  EXPECT_THAT(create_without("-zcard"), FailsWith(Code::kUnavailable, "may not run ZCARD"));
  EXPECT_THAT(create_without("-@scripting"), FailsWith(Code::kUnavailable, "'evalsha'"));
  EXPECT_THAT(create_without("resetkeys"), FailsWith(Code::kUnavailable, "hangman:*"));
}

TEST(RedisStore, DeclaresEveryKeyThatItsScriptsUse) {
  const RedisProcess redis;
  const Process monitor({.command = {"redis-cli", "-u", "redis://" + redis.address(), "MONITOR"},
                         .environment = {std::string("REDISCLI_AUTH=") + RedisProcess::kPassword}});
  WaitUntil("it watches", [&] { return absl::StrContains(monitor.out(), "OK"); });
  const Store store = Must(OpenStore(redis.url()));
  const std::vector<std::string> ids = {"one"};
  Must(store.check());
  Must(store.games->Create("one", "x"));
  Must(store.games->Replace("one", Must(store.games->Load("one")).revision, "y", false));
  Must(store.games->LoadRecords(ids));
  Must(store.games->CountOpen());
  Must(store.challenges->Create({"challenge:1", "x", absl::ToUnixSeconds(absl::Now()) + 1000}));
  Must(store.challenges->Replace("challenge:1", 1, "y"));
  Must(store.learner->Learn(kHangmanTable, {.id = "lesson", .credits = {{"here", {1, 0, 0}}}}));
  Must(CopyStore(store, store, /*replaces_tables=*/true));
  Must(store.games->Remove(ids));
  Must(store.challenges->Remove("challenge:1"));
  redis.Ask({"ECHO", "the end"});
  WaitUntil("it has seen all", [&] { return absl::StrContains(monitor.out(), "the end"); });

  int uses = 0;
  std::set<std::string> declared;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(monitor.out(), '\n'))) {
    const std::vector<std::string> words = absl::StrSplit(absl::StripSuffix(line, "\""), "\" \"");
    // A script's text is sent only after its digest, with the same keys.
    if (absl::EndsWith(words[0], "EVALSHA"))
      declared = {words.begin() + 3, words.begin() + 3 + std::stoi(words[2])};
    for (const std::string& word : words) {
      if (!absl::StrContains(words[0], " lua]") || !absl::StartsWith(word, "hangman:")) continue;
      EXPECT_TRUE(declared.contains(word)) << line;
      ++uses;
    }
  }
  EXPECT_GT(uses, 50);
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
