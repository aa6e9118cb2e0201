// What an earlier release stored must open whole.

#include <gmock/gmock.h>

#include <filesystem>

#include "chooser_service/service.h"
#include "runtime/store/copy.h"
#include "runtime/store/learnt_table.h"
#include "runtime/store/store.h"
#include "tests/chooser_service/challenge_api.h"
#include "tests/support/messages.h"
#include "tests/support/redis.h"
#include "tests/support/served.h"

namespace hangman::chooser_service {
namespace {

void ExpectVersionOne(const std::string& url) {
  // By now its games would have expired.
  const store::Store store =
      Must(store::OpenStore(url, {.clock = [] { return absl::UnixEpoch(); }}));
  const word_files::Catalog catalog;
  search::SearchPool pool;
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store));
  EXPECT_EQ(Must(store.games->CountOpen()), 1);

  const v1::Game open =
      Must(chooser.Call(&api::ChooserStub::Guess,
                        Parsed<v1::GuessRequest>(
                            "game_id: '60b65532acecc4b997aaa957bb9c4931' turn: 4 letter: 'g'")))
          .game();
  EXPECT_EQ(
      open.position().DebugString(),
      Parsed<v1::Position>("pattern: 'goo-' guessed: 'eog' wrong_words: 'cool' misses_left: 4")
          .DebugString());

  const v1::Game set =
      Must(chooser.Call(&api::ChooserStub::GetGame,
                        Parsed<v1::GetGameRequest>("game_id: '96f4eb9ef547267fb9caffd7e52356ec'")))
          .game();
  EXPECT_TRUE(set.resigned());
  EXPECT_EQ(set.spelling(), "ice cream");
  EXPECT_EQ(set.label(), "friend");
  EXPECT_EQ(set.commitment(), "4d1f2fd769e809608b4f7f7481e352c00582e714f7909d18b0dc8ab4cddfbf18");

  EXPECT_EQ(Must(store::LearntTable(store.learner, store::kHangmanTable).Read())->outcomes.List(),
            (learning::Credits{{"9872f898 ---- - 1 e", {.losses = 26}}}));
  const auto tictactoe = Must(store::LearntTable(store.learner, store::kTicTacToeTable).Read());
  EXPECT_EQ(tictactoe->games, 1);
  EXPECT_EQ(tictactoe->outcomes.size(), 5);
}

TEST(FormatVersionOne, OpensInSqlite) {
  const Scratch scratch;
  ExpectVersionOne("sqlite:" + scratch.Write("store", ReadFile(HANGMAN_SOURCE_DIR
                                                               "/tests/fixtures/store-v1.sqlite")));
}

// Its end was moved to the year 2200.
TEST(FormatVersionOne, OfAChallengeOpensWhole) {
  const Scratch scratch;
  const store::Store store = Must(store::OpenStore(
      "sqlite:" +
      scratch.Write("store", ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/challenge-v1.sqlite"))));
  const word_files::Catalog catalog;
  search::SearchPool pool;
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store));
  EXPECT_EQ(Must(chooser.Call(&api::ChooserStub::GetChallengeResults,
                              Parsed<v1::GetChallengeResultsRequest>(
                                  "key: '648161087-3d06cc44b56892ef7ccbe8d03d1bf419'")))
                .DebugString(),
            Parsed<v1::GetChallengeResultsResponse>(
                "challenge: '648-161-087' words: 'Monday' ends_at: 7258118400 "
                "players { name: 'Ada' games { finished: true won: true misses: 1 } finished: 1 "
                "found: 1 } "
                "players { name: 'Bob' games {} } hardest { finished: 1 mean_misses: 1 } misses: 6 "
                "entries { spelling: 'Monday' clue: 'The first school day' category: 'days' }")
                .DebugString());
  const v1::Game game =
      Must(chooser.Call(
               &api::ChooserStub::NextChallengeGame,
               Parsed<v1::NextChallengeGameRequest>("challenge: '648-161-087' name: 'bob'")))
          .game();
  EXPECT_EQ(game.position().pattern(), "-o----");
  EXPECT_EQ(game.clue(), "The first school day");
  EXPECT_EQ(game.category(), "days");
}

TEST(FormatVersionTwo, OpensWhole) {
  const Scratch scratch;
  const store::Store store = Must(store::OpenStore(
      "sqlite:" +
          scratch.Write("store", ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/store-v2.sqlite")),
      {.clock = [] { return absl::UnixEpoch(); }}));
  const word_files::Catalog catalog;
  search::SearchPool pool;
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store));
  std::string cursor;
  const std::string id = Must(store.games->List(cursor)).at(0).id;
  EXPECT_EQ(Must(chooser.Call(&api::ChooserStub::GetGame,
                              Parsed<v1::GetGameRequest>("game_id: '" + id + "'")))
                .game()
                .position()
                .pattern(),
            "-oo-");
  EXPECT_EQ(Must(store::LearntTable(store.learner, store::kTicTacToeTable).Read())->games, 1);
}

TEST(FormatVersionOne, OpensInRedis) {
  const RedisProcess redis;
  redis.Ask({}, ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/store-v1.redis"));
  ExpectVersionOne(redis.url());
}

class StoredChallenge : public ChallengeApi {
 protected:
  StoredChallenge() { list_name_ = "es"; }

  // Puts the fixture for its kind of store in place.
  void Load(const std::string& sqlite, const std::string& redis) {
    const std::string bytes =
        ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/" + (redis_ ? redis : sqlite));
    redis_ ? redis_->Ask({}, bytes) : scratch_.Write("store", bytes);
  }

  // The second release set this one on the list "es", with the words "niño" and "Gato".
  void ExpectTheSecondReleasesToGoOn() {
    code_ = "309-117-904";
    key_ = "309117904-75babf6ec1b3584ae5a2ed171471b570";
    const Results results = Must(Read());
    ASSERT_EQ(results.players_size(), 2);
    EXPECT_EQ(results.players(0).DebugString(),
              Parsed<Results::Player>("name: 'Ada' finished: 1 games { finished: true misses: 6 } "
                                      "games { word: 1 misses: 2 }")
                  .DebugString());
    const v1::Game adas = Must(Next("ada"));
    EXPECT_EQ(adas.position().guessed(), "ñz");
    EXPECT_EQ(Must(Move(adas, "word: 'gato'")).safe_word(), "Gato");
    Must(GiveUp(Must(Next("Zoë"))));
    EXPECT_EQ(Must(Move(Must(Next("Zoë")), "letter: 'ñ'")).turn(), 2);
    EXPECT_EQ(Must(Next("Cy")).turn(), 1);
    EXPECT_EQ(Must(store_.games->CountOpen()), 2);

    key_ = "912630794-a5e45abf680fd0ad6462a469670a2f5f";
    EXPECT_EQ(Must(Read()).players(0).found(), 1);
  }
};

TEST_P(StoredChallenge, OfTheSecondReleaseGoesOnWithItsList) {
  Load("challenge-v2.sqlite", "challenge-v2.redis");
  Serve("gato\nniño\ncasa\nperro\nmesa\naño\n");
  ExpectTheSecondReleasesToGoOn();
  code_ = "309-117-904";
  EXPECT_EQ(Must(Next("Cy")).candidates(), 4);
}

TEST_P(StoredChallenge, OfTheSecondReleaseGoesOnWithoutIt) {
  Load("challenge-v2.sqlite", "challenge-v2.redis");
  Serve();
  ExpectTheSecondReleasesToGoOn();
}

TEST_P(StoredChallenge, OfTheSecondReleaseIsBackedUpAndRestored) {
  Load("challenge-v2.sqlite", "challenge-v2.redis");
  store::StoreOptions reading = options_;
  reading.use = store::Use::kCopyFrom;
  const store::Store copy = Must(store::OpenStore("sqlite::memory:", options_));
  EXPECT_EQ(Must(store::CopyStore(Must(store::OpenStore(Url(), reading)), copy)).challenges, 2);
  if (redis_) redis_->Ask({"FLUSHALL"});
  std::filesystem::remove(scratch_.Path("store"));
  Serve();
  EXPECT_EQ(Must(store::CopyStore(copy, store_)).challenges, 2);
  ExpectTheSecondReleasesToGoOn();
}

TEST_P(StoredChallenge, OfVersionThreeOpensWhole) {
  Load("store-v3.sqlite", "store-v2.redis");
  Serve();
  code_ = "313-907-866";
  key_ = "313907866-5cfbd8b7be4dd57c76f3304908577811";
  const Results results = Must(Read());
  EXPECT_TRUE(results.closed());
  ASSERT_EQ(results.players_size(), 1);
  EXPECT_EQ(results.players(0).name(), "Ada");
  Must(Change("closed: false"));
  EXPECT_THAT(Next("Ada"), FailsFor("NAME_CLAIMED"));
  const v1::Game game = Must(Move(Must(Next("Ada", "hers")), "letter: 'o'"));
  EXPECT_EQ(game.position().pattern(), "--ño");
  EXPECT_EQ(game.clue(), "A child");
}

INSTANTIATE_TEST_SUITE_P(Stores, StoredChallenge, testing::Values("SQLite", "Redis"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace hangman::chooser_service
