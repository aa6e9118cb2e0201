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
  Served<api::ChooserClient> chooser_{NewChooserService(catalog_, pool_, store_.games)};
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
  EXPECT_EQ(Must(store_.games->CountOpen()), 1);
}

}  // namespace
}  // namespace hangman::chooser_service
