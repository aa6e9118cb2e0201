// What an earlier release stored must open whole.

#include <gmock/gmock.h>

#include "chooser_service/service.h"
#include "runtime/store/learnt_table.h"
#include "runtime/store/store.h"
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
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store.games));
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
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store.games));
  EXPECT_EQ(Must(chooser.Call(&api::ChooserStub::GetChallengeResults,
                              Parsed<v1::GetChallengeResultsRequest>(
                                  "key: '648161087-3d06cc44b56892ef7ccbe8d03d1bf419'")))
                .DebugString(),
            Parsed<v1::GetChallengeResultsResponse>(
                "challenge: '648-161-087' words: 'Monday' ends_at: 7258118400 "
                "players { name: 'Ada' games { finished: true won: true misses: 1 } } players { "
                "name: 'Bob' games {} }")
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
  const Served<api::ChooserClient> chooser(NewChooserService(catalog, pool, store.games));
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

}  // namespace
}  // namespace hangman::chooser_service
