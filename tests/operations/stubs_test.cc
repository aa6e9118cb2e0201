// A front end that has nothing but the generated stubs.

#include <grpcpp/grpcpp.h>

#include "hangman/v1/chooser.grpc.pb.h"
#include "hangman/v1/guesser.grpc.pb.h"
#include "runtime/rpc/error_details.pb.h"
#include "tests/support/messages.h"
#include "tests/support/programs.h"

namespace hangman {
namespace {

class OnlyTheStubs : public ProgramTest {
 protected:
  using Chooser = v1::ChooserService::Stub;
  using Guesser = v1::GuesserService::Stub;

  static std::shared_ptr<grpc::Channel> ChannelTo(const ServiceProcess& service) {
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    return grpc::CreateCustomChannel(service.address(), grpc::InsecureChannelCredentials(),
                                     arguments);
  }

  // Expects success, or else an error for `reason`.
  template <typename Stub, typename Request, typename Response>
  Response Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const std::string& fields, const std::string& reason = "") {
    grpc::ClientContext context;
    Response response;
    const grpc::Status status =
        (std::get<Stub>(stubs_).*method)(&context, Parsed<Request>(fields), &response);
    google::rpc::Status details;
    google::rpc::ErrorInfo info;
    EXPECT_TRUE(status.ok() || (details.ParseFromString(status.error_details()) &&
                                details.details(0).UnpackTo(&info)));
    EXPECT_EQ(info.reason(), reason) << status.error_message();
    return response;
  }

  static std::string Field(const std::string& name, const google::protobuf::Message& message) {
    std::string text;
    google::protobuf::TextFormat::PrintToString(message, &text);
    return name + " { " + text + " } ";
  }

  v1::GetGuessResponse HintFor(const v1::Game& game) {
    return Call(&Guesser::GetGuess, "strategy: 'likely' likeliest: 1 board: '" + game.shown() +
                                        "' " + Field("dictionary", game.hint_dictionary()) +
                                        Field("position", game.position()));
  }

  v1::Game Guess(const v1::Game& game, const std::string& letter, const std::string& reason = "") {
    return Call(&Chooser::Guess,
                "game_id: '" + game.id() + "' turn: " + std::to_string(game.turn()) + " letter: '" +
                    letter + "'",
                reason)
        .game();
  }

  ServiceProcess chooser_{"chooser", scratch_};
  ServiceProcess guesser_{"guesser", scratch_};
  std::tuple<Chooser, Guesser> stubs_{ChannelTo(chooser_), ChannelTo(guesser_)};
};

TEST_F(OnlyTheStubs, PlayTheDailyWordByItsHintsAndReviewIt) {
  v1::Game game = Call(&Chooser::StartGame, "daily: true").game();
  EXPECT_EQ(game.origin(), v1::WORD_ORIGIN_DAILY);
  while (game.status() == v1::GAME_STATUS_PLAYING) game = Guess(game, HintFor(game).letter());
  EXPECT_EQ(game.safe_word().size(), game.position().pattern().size());
  Guess(game, "a", "GAME_OVER");

  const v1::ReviewGameResponse review = Call(&Guesser::ReviewGame, Field("game", game));
  ASSERT_EQ(review.steps_size(), game.moves_size() + 1);
  double chance = review.total().win_chance();
  EXPECT_GT(chance, 0.5);
  for (const auto& step : review.steps()) chance += step.price().luck() - step.price().cost();
  EXPECT_NEAR(chance, game.status() == v1::GAME_STATUS_WON ? 1 : 0, 1e-9);
}

TEST_F(OnlyTheStubs, GetAHintForAPhrase) {
  v1::Game game =
      Call(&Chooser::StartGame, "phrase: 'the lion king' dictionary { name: 'english' }").game();
  for (const char* letter : {"t", "h", "e", "i", "o", "n", "g", "k"}) game = Guess(game, letter);
  EXPECT_EQ(game.shown(), "the _ion king");
  EXPECT_EQ(HintFor(game).likeliest(0).word(), "the lion king");
  EXPECT_EQ(HintFor(game).letter(), "l");
}

TEST_F(OnlyTheStubs, SetPlayAndRepairAChallenge) {
  const auto set = Call(&Chooser::CreateChallenge, "entries { spelling: 'año' }");
  const std::string key = "key: '" + set.key() + "' ";
  const auto next = [&](const std::string& player, const std::string& reason = "") {
    return Call(&Chooser::NextChallengeGame, "challenge: '" + set.challenge() + "' " + player,
                reason)
        .game();
  };
  Guess(next("name: 'Sam' player_secret: 'old tablet'"), "ñ");
  next("name: 'Mickey Mouse'");
  next("name: 'Sam' player_secret: 'new tablet'", "NAME_CLAIMED");

  Call(&Chooser::UpdateChallenge, key + "remove_player: 'Mickey Mouse'");
  Call(&Chooser::UpdateChallenge, key + "release_player: 'Sam'");
  v1::Game game = next("name: 'Sam' player_secret: 'new tablet'");
  for (const char* letter : {"e", "a", "o"}) game = Guess(game, letter);
  Call(&Chooser::UpdateChallenge, key + "closed: true");
  next("name: 'Late'", "CHALLENGE_CLOSED");

  const auto results = Call(&Chooser::GetChallengeResults, key);
  ASSERT_EQ(results.players_size(), 1);
  EXPECT_EQ(results.players(0).found(), 1);
  EXPECT_EQ(results.hardest(0).mean_misses(), 1);
  Call(&Chooser::DeleteChallenge, key);
  Call(&Chooser::GetChallengeResults, key, "UNKNOWN_CHALLENGE");
}

}  // namespace
}  // namespace hangman
