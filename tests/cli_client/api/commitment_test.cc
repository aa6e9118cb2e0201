// The client's check of a chooser's commitment, against choosers that break theirs.

#include <gmock/gmock.h>

#include "cli_client/api/remote_game.h"
#include "runtime/system/digest.h"
#include "tests/support/messages.h"
#include "tests/support/served.h"

namespace hangman::api {
namespace {

// Commits to "cool", answers one guess, and ends as it is told to.
class ScriptedChooser final : public v1::ChooserService::Service {
 public:
  ScriptedChooser(std::string answer, std::string ending)
      : answer_(std::move(answer)), ending_(std::move(ending)) {}

  grpc::Status StartGame(grpc::ServerContext* /*context*/, const v1::StartGameRequest* /*request*/,
                         v1::StartGameResponse* response) override {
    response->mutable_game()->set_status(v1::GAME_STATUS_PLAYING);
    response->mutable_game()->set_commitment(system::Commitment("salt", "cool"));
    return grpc::Status::OK;
  }
  grpc::Status Guess(grpc::ServerContext* /*context*/, const v1::GuessRequest* /*request*/,
                     v1::GuessResponse* response) override {
    *response->mutable_game() = Parsed<v1::Game>("status: GAME_STATUS_PLAYING " + answer_);
    return grpc::Status::OK;
  }
  grpc::Status Resign(grpc::ServerContext* /*context*/, const v1::ResignRequest* /*request*/,
                      v1::ResignResponse* response) override {
    *response->mutable_game() =
        Parsed<v1::Game>("status: GAME_STATUS_LOST salt: 'salt' " + ending_);
    return grpc::Status::OK;
  }

 private:
  std::string answer_;
  std::string ending_;
};

std::optional<bool> VerdictOn(const std::string& answer, const std::string& ending) {
  const Served<ChooserClient> chooser(std::make_unique<ScriptedChooser>(answer, ending));
  RemoteGame game = Must(RemoteGame::Start(chooser.client(), {}));
  Must(game.GuessLetter("o"));
  Must(game.Resign());
  return game.kept_its_word();
}

TEST(CommitmentCheck, CatchesAnotherWordAndAnyFalseAnswer) {
  const std::string truth = "moves { letter: 'o' places: [1, 2] } ";
  const std::string lie = "moves { letter: 'o' } ";
  EXPECT_EQ(VerdictOn(truth, truth + "word: 'cool'"), true);
  EXPECT_EQ(VerdictOn(truth, truth + "word: 'good'"), false);
  EXPECT_EQ(VerdictOn(truth, truth + "word: 'good' commitment: '" +
                                 system::Commitment("salt", "good") + "'"),
            false);
  EXPECT_EQ(VerdictOn(lie, lie + "word: 'cool'"), false);
  EXPECT_EQ(VerdictOn(lie, truth + "word: 'cool'"), false);
}

TEST(CommitmentCheck, IsTheHashThatTheManualGives) {
  // From `printf salt:cool | sha256sum`.
  EXPECT_EQ(system::Commitment("salt", "cool"),
            "e3f82c5ba039c67dc6539a9eaf6ef3c19ebf3498a7fd10f9008a524e4e07c39c");
}

}  // namespace
}  // namespace hangman::api
