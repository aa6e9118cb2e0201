#include <thread>
#include <vector>

#include "runtime/store/copy.h"
#include "runtime/store/learnt_table.h"
#include "tests/runtime/store/stores.h"

namespace hangman::store {
namespace {

Lesson WinsAt(int first, int end) {
  Lesson lesson = {.games = 1};
  for (int i = first; i < end; ++i)
    lesson.credits.emplace_back(absl::StrCat(i), learning::Credit{1, 2, 3});
  return lesson;
}

learning::Credits CreditsIn(const Store& store, absl::string_view table = kHangmanTable) {
  return Must(LearntTable(store.learner, table).Read())->outcomes.List();
}

TEST_P(EveryStore, KeepsAnyBytesAcrossAReopening) {
  const std::string record("a\0'\xFF", 4);
  Must(Open().games->Create("id'; --", record));
  const Store store = Open();
  EXPECT_EQ(Must(store.games->Load("id'; --")).record, record);
  EXPECT_THAT(store.games->Load("id"), FailsWith(Code::kNotFound, "no game"));
  EXPECT_EQ(store.check(), absl::OkStatus());
}

TEST_P(EveryStore, RefusesAWriteOverAnotherWrite) {
  const auto games = Open().games;
  Must(games->Create("id", "first"));
  const int64_t revision = Must(games->Load("id")).revision;
  Must(games->Replace("id", revision, "second", true));
  EXPECT_THAT(games->Replace("id", revision, "third", true), FailsWith(Code::kAborted, "changed"));
  EXPECT_THAT(games->Replace("gone", revision, "x", true), FailsWith(Code::kAborted, "changed"));
  EXPECT_EQ(Must(games->Load("id")).record, "second");
}

TEST_P(EveryStore, ForgetsAGameThirtyDaysAfterItsLastMove) {
  const auto games = Open().games;
  Must(games->Create("idle", "x"));
  Must(games->Create("played", "x"));
  now_ += absl::Hours(30 * 24) - absl::Seconds(1);
  EXPECT_TRUE(games->Load("idle").ok());
  Must(games->Replace("played", Must(games->Load("played")).revision, "y", true));

  now_ += absl::Seconds(1);
  EXPECT_THAT(games->Load("idle"), FailsWith(Code::kNotFound, "30 days"));
  EXPECT_TRUE(games->Load("played").ok());
  EXPECT_EQ(Must(games->CountOpen()), 1);
}

TEST_P(EveryStore, KeepsAGameForAsLongAsItIsAskedToAndNeverCreatesOneOverAnother) {
  const auto games = Open().games;
  const int64_t until = absl::ToUnixSeconds(now_ + absl::Hours(150 * 24));
  Must(games->Create("usual", "x"));
  Must(games->Create("kept", "x", until));
  EXPECT_THAT(games->Create("kept", "other"), FailsWith(Code::kAlreadyExists, "that id"));
  Must(games->Replace("kept", Must(games->Load("kept")).revision, "y", true, until));
  EXPECT_EQ(Must(games->CountOpen()), 2);
  now_ += absl::Hours(150 * 24) - absl::Seconds(1);
  EXPECT_EQ(Must(games->Load("kept")).record, "y");
  now_ += absl::Seconds(1);
  EXPECT_FALSE(games->Load("kept").ok());
}

TEST_P(EveryStore, MakesRoomForAnOpenGameWhenOneEndsOrExpires) {
  options_.max_open_games = 2;
  const auto games = Open().games;
  Must(games->Create("a", "x"));
  Must(games->Create("b", "x"));
  EXPECT_THAT(games->Create("c", "x"), FailsWith(Code::kResourceExhausted, "2 open games"));
  EXPECT_FALSE(games->Load("c").ok());

  Must(games->Replace("a", Must(games->Load("a")).revision, "over", false));
  Must(games->Create("c", "x"));
  EXPECT_EQ(Must(games->CountOpen()), 2);
  now_ += absl::Hours(30 * 24);
  Must(games->Create("d", "x"));
  EXPECT_EQ(Must(games->CountOpen()), 1);
}

TEST_P(EveryStore, TakesNoNewGameAtItsLimitOfFinishedOnesAndDropsNone) {
  options_.max_finished_games = 1;
  const auto games = Open().games;
  for (const char* id : {"a", "b"}) Must(games->Create(id, "x"));
  for (const char* id : {"a", "b"})
    Must(games->Replace(id, Must(games->Load(id)).revision, "over", false));
  EXPECT_THAT(games->Create("c", "x"), FailsWith(Code::kResourceExhausted, "1 finished game"));
  EXPECT_EQ(Must(games->Load("a")).record, "over");
  now_ += absl::Hours(30 * 24);
  Must(games->Create("c", "x"));
}

TEST_P(EveryStore, ReadsAndRemovesManyGamesAtOnce) {
  const auto games = Open().games;
  Must(games->Create("expired", "old"));
  now_ += absl::Hours(29 * 24);
  for (const char* id : {"a", "b", "c"}) Must(games->Create(id, id));
  now_ += absl::Hours(24);
  const std::vector<std::string> ids = {"c", "none", "expired", "a"};
  EXPECT_THAT(Must(games->LoadRecords(ids)),
              testing::ElementsAre("c", std::nullopt, std::nullopt, "a"));
  Must(games->Remove(ids));
  EXPECT_THAT(Must(games->LoadRecords(ids)), testing::Each(std::nullopt));
  EXPECT_EQ(Must(games->CountOpen()), 1);
  EXPECT_THAT(Must(games->LoadRecords({})), testing::IsEmpty());
}

TEST_P(EveryStore, KeepsAChallengeUntilItEndsAndRefusesAWriteOverAnother) {
  const auto challenges = Open().challenges;
  const StoredChallenge made = {"challenge:1", "first", options_.Now() + 60};
  Must(challenges->Create(made));
  EXPECT_THAT(challenges->Create(made), FailsWith(Code::kAlreadyExists, "that id"));
  const int64_t revision = Must(challenges->Load(made.id)).revision;
  Must(challenges->Replace(made.id, revision, "second"));
  EXPECT_THAT(challenges->Replace(made.id, revision, "third"),
              FailsWith(Code::kAborted, "changed"));
  EXPECT_EQ(Must(challenges->Import({&made, 1})), 0);
  now_ += absl::Seconds(59);
  EXPECT_EQ(Must(Open().challenges->Load(made.id)).record, "second");
  now_ += absl::Seconds(1);
  EXPECT_THAT(challenges->Load(made.id), FailsWith(Code::kNotFound, "no challenge"));
  Must(challenges->Create({made.id, "again", options_.Now() + 60}));
}

TEST_P(EveryStore, LosesNoWriteAndNoLessonAmongThreadsAndConnections) {
  constexpr int kThreads = 6;
  constexpr int kWrites = 20;
  const Store shared = Open();
  LearntTable table(shared.learner, kHangmanTable);
  Must(shared.games->Create("id", "x"));
  std::vector<std::jthread> threads(kThreads);
  for (int i = 0; i < kThreads; ++i) {
    threads[i] = std::jthread([&, i] {
      const Store store = i % 2 == 0 ? shared : Open();
      for (int written = 0; written < kWrites;) {
        const StoredGame game = Must(store.games->Load("id"));
        const absl::Status status =
            store.games->Replace("id", game.revision, game.record + "x", true);
        ASSERT_TRUE(status.ok() || absl::IsAborted(status)) << status;
        if (!status.ok()) continue;
        Must(store.learner->Learn(kHangmanTable, WinsAt(0, 1)));
        EXPECT_GE(Must(table.Read())->games, ++written);
      }
    });
  }
  threads.clear();
  constexpr int64_t kAll = int64_t{kThreads} * kWrites;
  EXPECT_EQ(Must(shared.games->Load("id")).record.size(), 1 + kAll);
  EXPECT_EQ(Must(table.Read())->outcomes.List(),
            (learning::Credits{{"0", {kAll, 2 * kAll, 3 * kAll}}}));
}

TEST_P(EveryStore, CanBeMadeBySeveralAtOnce) {
  std::vector<std::jthread> threads(6);
  for (int i = 0; std::jthread & thread : threads) {
    thread =
        std::jthread([this, id = std::to_string(i++)] { Must(Open().games->Create(id, "x")); });
  }
  threads.clear();
  EXPECT_EQ(Must(Open().games->CountOpen()), 6);
}

TEST_P(EveryStore, LearnsALessonWithAnIdOnce) {
  const Store store = Open();
  Lesson lesson = WinsAt(0, 1);
  lesson.id = "game";
  EXPECT_TRUE(Must(store.learner->Learn(kHangmanTable, lesson)));
  EXPECT_FALSE(Must(Open().learner->Learn(kHangmanTable, lesson)));
  EXPECT_EQ(CreditsIn(store), lesson.credits);
  EXPECT_EQ(CreditsIn(store, kTicTacToeTable), learning::Credits());
}

TEST_P(EveryStore, AFullTableStillLearnsAboutThePositionsThatItHas) {
  options_.max_positions = 2;
  const Store store = Open();
  Must(store.learner->Learn(kHangmanTable, WinsAt(0, 3)));
  Must(store.learner->Learn(kHangmanTable, WinsAt(1, 4)));
  EXPECT_EQ(CreditsIn(store), (learning::Credits{{"0", {1, 2, 3}}, {"1", {2, 4, 6}}}));
}

TEST_P(EveryStore, AReaderFollowsATableThroughGrowthAndAReset) {
  LearntTable writer(Open().learner, kHangmanTable);
  LearntTable reader(Open().learner, kHangmanTable);
  constexpr int kMany = (2 * kPositionsAtATime) + 10;
  Must(writer.Learn(WinsAt(0, kMany)));
  const auto before = Must(reader.Read());
  EXPECT_EQ(before->outcomes.size(), kMany);

  Must(writer.Learn(WinsAt(kMany - 1, kMany + 1)));
  EXPECT_EQ(Must(reader.Read())->outcomes.size(), kMany + 1);
  EXPECT_EQ(before->outcomes.size(), kMany);

  Must(writer.Reset());
  Must(writer.Learn(WinsAt(5, 6)));
  EXPECT_EQ(Must(reader.Read())->outcomes.List(), WinsAt(5, 6).credits);
  EXPECT_EQ(Must(reader.Read())->games, 1);
}

TEST_P(EveryStore, IsCopiedOutAndBackWithoutUndoingLaterMoves) {
  const Store store = Open();
  std::vector<ListedGame> many(2500);
  for (int i = 0; ListedGame & game : many) {
    game = {absl::StrCat(i), "x", i % 5 == 0, options_.Now() - 100};
    ++i;
  }
  Must(store.games->Import(many));
  Must(store.learner->Learn(kTicTacToeTable, WinsAt(0, 3)));
  const Store backup = Must(OpenStore("sqlite::memory:", options_));
  EXPECT_EQ(Must(CopyStore(store, backup)).games, 2500);
  EXPECT_EQ(Must(backup.games->CountOpen()), 500);

  Must(store.games->Replace("0", Must(store.games->Load("0")).revision, "later", true));
  Must(backup.games->Create("lost", "found"));
  EXPECT_THAT(CopyStore(backup, store), FailsFor("LEARNER_EXISTS"));
  const Copied restored = Must(CopyStore(backup, store, /*replaces_tables=*/true));
  EXPECT_EQ(restored.games, 1);
  EXPECT_EQ(restored.games_kept, 2500);
  EXPECT_EQ(Must(store.games->Load("0")).record, "later");
  EXPECT_EQ(Must(store.games->Load("lost")).record, "found");
  EXPECT_EQ(CreditsIn(store, kTicTacToeTable), WinsAt(0, 3).credits);

  now_ += absl::Hours(30 * 24) - absl::Seconds(100);
  EXPECT_FALSE(backup.games->Load("1").ok());
}

INSTANTIATE_TEST_SUITE_P(Contract, EveryStore, testing::Values("SQLite", "Redis"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace hangman::store
