// Long calls, to servers that are slow and to servers that have stopped.

#include <grpcpp/server_builder.h>

#include <csignal>

#include "absl/time/clock.h"
#include "runtime/rpc/channel.h"
#include "tests/operations/operations.h"

namespace hangman {
namespace {

constexpr int kQuickPingMilliseconds = 1000;  // gRPC sends them no faster.

api::GuesserClient PingingClient(const std::string& address) {
  return {rpc::OpenChannel(Must(rpc::Address::Parse(address)), rpc::Pings::kDuringCalls, {},
                           kQuickPingMilliseconds),
          "the guesser", api::Host::kRemote, /*retry_time=*/absl::ZeroDuration()};
}

TEST(LongCalls, AreAnsweredByAServerThatHangsUpOnFrequentPings) {
  struct SlowGuesser final : v1::GuesserService::Service {
    grpc::Status GetGuess(grpc::ServerContext* /*context*/, const v1::GetGuessRequest* /*request*/,
                          v1::GetGuessResponse* response) override {
      absl::SleepFor(5 * absl::Milliseconds(kQuickPingMilliseconds));
      response->set_letter("e");
      return grpc::Status::OK;
    }
  } guesser;
  int port = 0;
  grpc::ServerBuilder builder;
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PING_STRIKES, 1);  // It hangs up at the third ping.
  builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port);
  const auto server = builder.RegisterService(&guesser).BuildAndStart();

  const api::GuesserClient client = PingingClient("127.0.0.1:" + std::to_string(port));
  EXPECT_EQ(Must(client.Call(&api::GuesserStub::GetGuess, v1::GetGuessRequest(), api::kLongCall))
                .letter(),
            "e");
}

TEST(LongCalls, EndWhenTheServiceFreezes) {
  const Scratch scratch;
  ServiceProcess guesser("guesser", scratch);
  v1::TrainRequest request;
  request.set_game(v1::LEARNT_GAME_TICTACTOE);
  request.set_games(1'000'000);
  EXPECT_THAT(PingingClient(guesser.address())
                  .Stream(&api::GuesserStub::Train, request, api::kLongCall,
                          [&](const v1::TrainResponse&) { guesser.Signal(SIGSTOP); }),
              FailsWith(Code::kUnavailable, "it does not answer"));
}

}  // namespace
}  // namespace hangman
