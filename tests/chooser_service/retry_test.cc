// Calls that make something, sent twice.

#include <gmock/gmock.h>

#include "chooser_service/service.h"
#include "runtime/store/store.h"
#include "tests/support/messages.h"
#include "tests/support/served.h"

namespace hangman::chooser_service {
namespace {

class Retry : public testing::Test {
 protected:
  v1::Game Start(const std::string& more) const {
    return Must(chooser_.Call(&api::ChooserStub::StartGame,
                              Parsed<v1::StartGameRequest>(
                                  "length: 4 dictionary { name: 'example' } " + more)))
        .game();
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  store::Store store_ = Must(store::OpenStore("sqlite::memory:"));
  Served<api::ChooserClient> chooser_{NewChooserService(catalog_, pool_, store_)};
};

TEST_F(Retry, OfAStartGetsTheFirstAnswerAgain) {
  const v1::Game first = Start("request_id: 'one'");
  const auto guess = Parsed<v1::GuessRequest>("turn: 1 letter: 'z' game_id: '" + first.id() + "'");
  Must(chooser_.Call(&api::ChooserStub::Guess, guess));
  EXPECT_EQ(Start("request_id: 'one'").DebugString(), first.DebugString());
  EXPECT_EQ(Must(chooser_.Call(&api::ChooserStub::GetGame,
                               Parsed<v1::GetGameRequest>("game_id: '" + first.id() + "'")))
                .game()
                .turn(),
            2);
  EXPECT_EQ(Must(store_.games->CountOpen()), 1);
  for (const char* other : {"request_id: 'two'", "request_id: 'one' misses: 3", "", ""})
    Start(other);
  EXPECT_EQ(Must(store_.games->CountOpen()), 5);
}

TEST_F(Retry, OfAChallengeSetsNoOther) {
  const auto request = Parsed<v1::CreateChallengeRequest>(
      "entries { spelling: 'cool' } dictionary { name: 'example' } request_id: 'one'");
  EXPECT_EQ(Must(chooser_.Call(&api::ChooserStub::CreateChallenge, request)).DebugString(),
            Must(chooser_.Call(&api::ChooserStub::CreateChallenge, request)).DebugString());
  std::string cursor;
  EXPECT_EQ(Must(store_.challenges->List(cursor)).size(), 1);
}

TEST_F(Retry, OfAMoveShowsAClueOnlyIfItWasAskedForBefore) {
  for (const std::string strategy : {"random", "evil"}) {
    const auto start = Parsed<v1::StartGameRequest>(
        "length: 5 misses: 9 dictionary { name: 'everyday' } strategy: '" + strategy + "'");
    const std::string id =
        "game_id: '" + Must(chooser_.Call(&api::ChooserStub::StartGame, start)).game().id() + "' ";
    const auto guess = [&](const std::string& fields) {
      return Must(chooser_.Call(&api::ChooserStub::Guess, Parsed<v1::GuessRequest>(id + fields)))
          .game();
    };
    const v1::Game before = guess("turn: 1 letter: 'e'");
    Must(chooser_.Call(&api::ChooserStub::GetClue, Parsed<v1::GetClueRequest>(id)));
    const v1::Game after = guess("turn: 2 letter: 'a'");
    guess("turn: 3 letter: 'o'");
    EXPECT_NE(after.clue(), "");
    EXPECT_EQ(guess("turn: 1 letter: 'e'").DebugString(), before.DebugString());
    EXPECT_EQ(guess("turn: 2 letter: 'a'").DebugString(), after.DebugString());
  }
}

}  // namespace
}  // namespace hangman::chooser_service
