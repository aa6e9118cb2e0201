// Moves through the gateway, beside the same moves over plain gRPC, on 1,000 connections each.

#include <arpa/inet.h>
#include <benchmark/benchmark.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <array>
#include <functional>
#include <latch>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "absl/time/clock.h"
#include "hangman/v1/chooser.grpc.pb.h"
#include "runtime/rpc/channel.h"
#include "runtime/rpc/status.h"
#include "runtime/system/descriptor.h"
#include "tests/support/programs.h"
#include "tests/support/status.h"

namespace hangman {
namespace {

constexpr int kConnections = 1000;
constexpr absl::string_view kGuesses = "etaoinsrhl";
constexpr int kGamesEach = 3;

// Makes one move on a connection of its own.
using Mover = std::function<void(const v1::GuessRequest&)>;

std::unique_ptr<v1::ChooserService::Stub> StubFor(const std::string& address) {
  grpc::ChannelArguments arguments = rpc::ChannelArgumentsFor(rpc::Pings::kNever);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);  // Or all would share one connection.
  return v1::ChooserService::NewStub(
      grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments));
}

Mover OverGrpc(const std::string& address) {
  return [stub = std::shared_ptr(StubFor(address))](const v1::GuessRequest& move) {
    grpc::ClientContext context;
    v1::GuessResponse response;
    Must(rpc::FromGrpc(stub->Guess(&context, move, &response)));
  };
}

Mover OverHttp(const std::string& address) {
  const auto link = std::make_shared<system::Descriptor>(socket(AF_INET, SOCK_STREAM, 0));
  const sockaddr_in target = {.sin_family = AF_INET,
                              .sin_port = htons(Must(rpc::Address::Parse(address)).port),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(link->number(), reinterpret_cast<const sockaddr*>(&target), sizeof target) != 0)
    Must(system::SystemError("cannot connect"));
  return [link](const v1::GuessRequest& move) {
    const std::string body = absl::StrCat(R"({"gameId":")", move.game_id(), R"(","turn":)",
                                          move.turn(), R"(,"letter":")", move.letter(), "\"}");
    link->Write(
        absl::StrCat("POST /hangman.v1.ChooserService/Guess HTTP/1.1\r\nHost: localhost\r\n"
                     "Content-Type: application/json\r\nContent-Length: ",
                     body.size(), "\r\n\r\n", body));
    std::string reply;
    for (std::array<char, 4096> piece{}; !absl::EndsWith(reply, "}}");) {
      const ssize_t size = recv(link->number(), piece.data(), piece.size(), 0);
      if (size <= 0) Must(system::SystemError("cannot read"));
      reply.append(piece.data(), size);
      if (!absl::StartsWith(reply, "HTTP/1.1 200")) Must(absl::InternalError(reply));
    }
  };
}

// Every connection plays its own games, all at once. `chooser` starts them beforehand.
double MovesPerSecond(const std::string& chooser, const std::function<Mover()>& connect) {
  const auto dealer = StubFor(chooser);
  v1::StartGameRequest start;
  start.set_length(12);
  start.set_misses(26);
  start.set_word("blackjumping");  // kGuesses neither finds it nor loses.
  std::latch ready(kConnections + 1);
  std::vector<std::jthread> players(kConnections);
  for (std::jthread& player : players) {
    std::vector<v1::GuessRequest> moves;
    for (int game = 0; game < kGamesEach; ++game) {
      grpc::ClientContext context;
      v1::StartGameResponse started;
      Must(rpc::FromGrpc(dealer->StartGame(&context, start, &started)));
      for (int turn = 0; const char letter : kGuesses) {
        v1::GuessRequest& move = moves.emplace_back();
        move.set_game_id(started.game().id());
        move.set_turn(++turn);
        move.set_letter(std::string(1, letter));
      }
    }
    const Mover mover = connect();
    mover(moves.front());  // It opens the connection, and is not timed.
    player = std::jthread([&ready, mover, moves] {
      ready.arrive_and_wait();
      for (size_t i = 1; i < moves.size(); ++i) mover(moves[i]);
    });
  }
  const absl::Time begun = absl::Now();
  ready.count_down();
  players.clear();
  constexpr double kMoves = kConnections * ((kGamesEach * kGuesses.size()) - 1);
  return kMoves / absl::ToDoubleSeconds(absl::Now() - begun);
}

void Gateway(benchmark::State& state) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  const Scratch scratch;
  // The embedded chooser opens the same file, and so has the games that this one starts.
  const ServiceProcess chooser("chooser", scratch,
                               {"--store", "sqlite:" + scratch.Path("games.sqlite")});
  const auto through_gateway = [&](Arguments command) {
    command.insert(command.begin(), {absl::StrCat(HANGMAN_BIN_DIR, "/hangman"), "serve", "--json",
                                     "--listen", "127.0.0.1:0"});
    const Process gateway(
        {.command = command, .environment = {"HANGMAN_STATE_DIR=" + scratch.Path("")}});
    WaitUntil("the gateway listens", [&] { return absl::EndsWith(gateway.out(), "\n"); });
    const std::string url = json::parse(gateway.out())["url"];
    const std::string address(absl::StripSuffix(absl::StripPrefix(url, "http://"), "/"));
    return MovesPerSecond(chooser.address(), [&] { return OverHttp(address); });
  };
  while (state.KeepRunning()) {
    const double plain =
        MovesPerSecond(chooser.address(), [&] { return OverGrpc(chooser.address()); });
    state.counters["grpc_moves_per_second"] = plain;
    state.counters["remote_share"] =
        through_gateway({"--chooser", "@" + chooser.address()}) / plain;
    state.counters["embedded_share"] = through_gateway({}) / plain;
  }
}

BENCHMARK(Gateway)->UseRealTime()->Iterations(1)->Repetitions(3)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hangman
