#include <gmock/gmock.h>

#include "engine/learning/tictactoe.h"
#include "guesser_service/service.h"
#include "tests/support/messages.h"
#include "tests/support/served.h"

namespace hangman::guesser_service {
namespace {

class LearnerApi : public testing::Test {
 protected:
  void Start(LearnerOptions options = {}) {
    guesser_.reset();
    guesser_ = std::make_unique<Served<api::GuesserClient>>(
        NewGuesserService(catalog_, pool_, std::move(options)));
  }
  void SetUp() override { Start(); }

  absl::Status Train(const std::string& fields) const {
    return guesser_->client().Stream(&api::GuesserStub::Train, Parsed<v1::TrainRequest>(fields),
                                     api::kLongCall, [](const v1::TrainResponse&) {});
  }

  absl::StatusOr<bool> Teach(const std::string& fields) const {
    ASSIGN_OR_RETURN(const auto response, guesser_->Call(&api::GuesserStub::TeachLearner,
                                                         Parsed<v1::TeachLearnerRequest>(fields)));
    return response.learnt();
  }

  v1::DescribeLearnerResponse Table(const std::string& game = "TICTACTOE") const {
    return Must(guesser_->Call(&api::GuesserStub::DescribeLearner,
                               Parsed<v1::DescribeLearnerRequest>("game: LEARNT_GAME_" + game)));
  }

  // Tries every line of play against it.
  bool CanBeBeaten(char learner, const learning::TicTacToe& game = {}) const {
    if (game.over()) return game.winner().value_or(learner) != learner;
    std::vector<learning::Option> moves = game.options();
    if (game.to_move() == learner) {
      v1::GetTicTacToeMoveRequest request;
      request.set_board(game.board());
      moves = {{.move = Must(guesser_->Call(&api::GuesserStub::GetTicTacToeMove, request)).move()}};
    }
    return std::ranges::any_of(moves, [&](const learning::Option& option) {
      learning::TicTacToe next = game;
      next.Play(option.move);
      return CanBeBeaten(learner, next);
    });
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  std::unique_ptr<Served<api::GuesserClient>> guesser_;
};

class SeededLearner : public LearnerApi, public testing::WithParamInterface<int> {};

TEST_P(SeededLearner, CannotBeBeatenAtTicTacToeOnceTrained) {
  EXPECT_TRUE(CanBeBeaten('X'));
  EXPECT_TRUE(CanBeBeaten('O'));
  Must(Train(absl::StrCat("game: LEARNT_GAME_TICTACTOE games: 200000 seed: ", GetParam())));
  EXPECT_FALSE(CanBeBeaten('X'));
  EXPECT_FALSE(CanBeBeaten('O'));
  EXPECT_LE(Table().positions(), 5478);
  EXPECT_EQ(Table().games(), 200'000);
}

INSTANTIATE_TEST_SUITE_P(Seeds, SeededLearner, testing::Values(1, 2, 3));

TEST_F(LearnerApi, TheSeedAndTheWayOfExploringFixWhatIsLearnt) {
  const auto learnt = [&](const std::string& fields) {
    Start();
    Must(Train("game: LEARNT_GAME_TICTACTOE games: 500 " + fields));
    return Table().fingerprint();
  };
  const std::string first = learnt("seed: 1");
  EXPECT_EQ(learnt("seed: 1"), first);
  EXPECT_NE(learnt("seed: 2"), first);
  EXPECT_NE(learnt("seed: 1 exploration: EXPLORATION_UNIFORM"), first);
}

TEST_F(LearnerApi, LearnsAPersonsGameOnceAndOnlyIfItIsLegal) {
  const auto invalid = [](const char* text) { return FailsWith(Code::kInvalidArgument, text); };
  EXPECT_THAT(Teach("game_id: 'a' tictactoe { cells: [0, 0] }"), invalid("taken"));
  EXPECT_THAT(Teach("game_id: 'a' tictactoe { cells: [9] }"), invalid("no cell 9"));
  EXPECT_THAT(Teach("game_id: 'a' tictactoe { cells: [0, 3] }"), invalid("not over"));
  EXPECT_THAT(Teach("game_id: 'a' tictactoe { cells: [0, 3, 1, 4, 2, 5] }"), invalid("X has won"));
  EXPECT_THAT(Teach("tictactoe { cells: [0, 3, 1, 4, 2] }"), invalid("needs an id"));
  EXPECT_TRUE(Must(Teach("game_id: 'a' tictactoe { cells: [0, 3, 1, 4, 2] }")));
  EXPECT_FALSE(Must(Teach("game_id: 'a' tictactoe { cells: [0, 3, 1, 4, 2] }")));
  EXPECT_EQ(Table().games(), 1);

  const std::string game =
      "game_id: 'b' hangman { dictionary { name: 'example' } length: 4 misses: 2 ";
  EXPECT_THAT(Teach(game + "moves { letter: 'e' } moves { letter: 'e' } }"), invalid("move 2"));
  EXPECT_THAT(Teach(game + "moves { letter: 'e' } }"), invalid("not over"));
  EXPECT_TRUE(Must(Teach(game + "moves { letter: 'e' } moves { letter: 'a' } }")));
  EXPECT_EQ(Table("HANGMAN").positions(), 2);
}

TEST_F(LearnerApi, KeepsToItsLimits) {
  Start({.max_positions = 50});
  Must(Train("game: LEARNT_GAME_TICTACTOE games: 500"));
  EXPECT_EQ(Table().positions(), 50);
  EXPECT_THAT(Train("game: LEARNT_GAME_TICTACTOE games: 10000001"),
              FailsWith(Code::kInvalidArgument, "1 to 10,000,000 games"));
  EXPECT_THAT(Train("games: 1"), FailsWith(Code::kInvalidArgument, "name a game"));
  EXPECT_THAT(Train("game: LEARNT_GAME_HANGMAN games: 1"),
              FailsWith(Code::kFailedPrecondition, "--chooser HOST:PORT"));
}

TEST_F(LearnerApi, AReadOnlyLearnerPlaysAndRefusesEveryChange) {
  Start({.read_only = true});
  const auto denied = FailsWith(Code::kPermissionDenied, "read-only");
  EXPECT_THAT(Train("game: LEARNT_GAME_TICTACTOE games: 1"), denied);
  EXPECT_THAT(Teach("game_id: 'a' tictactoe { cells: [0, 3, 1, 4, 2] }"), denied);
  EXPECT_THAT(guesser_->Call(&api::GuesserStub::ResetLearner,
                             Parsed<v1::ResetLearnerRequest>("game: LEARNT_GAME_TICTACTOE")),
              denied);
  EXPECT_TRUE(CanBeBeaten('O'));
}

}  // namespace
}  // namespace hangman::guesser_service
