// The results of a full challenge, from a Redis at the far end of a slow link.

#include <arpa/inet.h>
#include <benchmark/benchmark.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <thread>
#include <vector>

#include "chooser_service/service.h"
#include "runtime/rpc/challenges.h"
#include "runtime/system/descriptor.h"
#include "tests/support/redis.h"
#include "tests/support/served.h"
#include "tests/support/words.h"

namespace hangman {
namespace {

// Passes one connection on to a loopback address, and holds each piece back for 1 ms on the way
// there.
class SlowLink {
 public:
  explicit SlowLink(const std::string& target) {
    sockaddr_in own = SocketAddress(address_);
    if (bind(listener_.number(), reinterpret_cast<sockaddr*>(&own), sizeof(own)) != 0 ||
        listen(listener_.number(), 1) != 0)
      Must(system::SystemError("cannot listen"));
    relay_ = std::jthread([this, target] { Relay(SocketAddress(target)); });
  }

  const std::string& address() const { return address_; }

 private:
  static sockaddr_in SocketAddress(const std::string& text) {
    const rpc::Address address = Must(rpc::Address::Parse(text));
    return {.sin_family = AF_INET,
            .sin_port = htons(address.port),
            .sin_addr = {inet_addr(address.host.c_str())}};
  }

  // Until either side hangs up.
  void Relay(sockaddr_in target) const {
    const std::array ends = {system::Descriptor(accept(listener_.number(), nullptr, nullptr)),
                             system::Descriptor(socket(AF_INET, SOCK_STREAM, 0))};
    if (connect(ends[1].number(), reinterpret_cast<sockaddr*>(&target), sizeof(target)) != 0)
      return;
    for (const int on = 1; const system::Descriptor& end : ends)
      setsockopt(end.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
    std::vector<char> piece(64 << 10);
    std::array watched = {pollfd{ends[0].number(), POLLIN}, pollfd{ends[1].number(), POLLIN}};
    while (poll(watched.data(), watched.size(), -1) > 0) {
      const size_t from = watched[0].revents != 0 ? 0 : 1;
      const ssize_t size = recv(ends[from].number(), piece.data(), piece.size(), 0);
      if (from == 0) absl::SleepFor(absl::Milliseconds(1));
      if (size <= 0 || !ends[1 - from].Write({piece.data(), static_cast<size_t>(size)})) return;
    }
  }

  std::string address_ = ReservedAddress();
  system::Descriptor listener_{socket(AF_INET, SOCK_STREAM, 0)};
  std::jthread relay_;
};

// Every player plays every word to its end. Returns the key, and adds the games to `ids`.
std::string PlayFullChallenge(const api::ChooserClient& chooser, std::vector<std::string>& ids) {
  v1::CreateChallengeRequest request;
  for (const std::string& word : WordsIn(BundledList("everyday"))) {
    if (word.size() != 6 || request.entries_size() == rpc::kMostChallengeWords) continue;
    request.add_entries()->set_spelling(word);
    request.mutable_entries()->rbegin()->set_clue("A clue of about the usual length");
  }
  const auto set = Must(chooser.Call(&api::ChooserStub::CreateChallenge, request, api::kLongCall));
  v1::NextChallengeGameRequest player;
  player.set_challenge(set.challenge());
  for (int cell = 0; cell < rpc::kMostChallengePlayers * rpc::kMostChallengeWords; ++cell) {
    player.set_name(std::to_string(cell % rpc::kMostChallengePlayers));
    v1::Game game =
        Must(chooser.Call(&api::ChooserStub::NextChallengeGame, player, api::kLongCall)).game();
    v1::GuessRequest guess;
    guess.set_game_id(ids.emplace_back(game.id()));
    while (game.status() == v1::GAME_STATUS_PLAYING) {
      guess.set_turn(game.turn());
      guess.set_letter(std::string(1, "etaoinsrhldcumfpgwybvkxjqz"[game.turn() - 1]));
      game = Must(chooser.Call(&api::ChooserStub::Guess, guess, api::kLongCall)).game();
    }
  }
  return set.key();
}

void ChallengeResults(benchmark::State& state) {
  const RedisProcess redis;
  redis.Ask({"CONFIG", "SET", "appendonly", "no"});
  const word_files::Catalog catalog;
  search::SearchPool pool;
  const auto chooser_on = [&](const store::Store& store) {
    return Served<api::ChooserClient>(chooser_service::NewChooserService(catalog, pool, store));
  };
  std::vector<std::string> ids;
  v1::GetChallengeResultsRequest request;
  request.set_key(PlayFullChallenge(chooser_on(Must(store::OpenStore(redis.url()))).client(), ids));

  const SlowLink link(redis.address());
  const store::Store far =
      Must(store::OpenStore("redis://" + link.address(), {.password = RedisProcess::kPassword}));
  const auto chooser = chooser_on(far);
  while (state.KeepRunning()) {
    state.counters["players"] =
        Must(chooser.Call(&api::ChooserStub::GetChallengeResults, request)).players_size();
  }
  const absl::Time start = absl::Now();
  for (const std::string& id : ids) Must(far.games->Load(id));
  state.counters["seconds_one_by_one"] = absl::ToDoubleSeconds(absl::Now() - start);
}

BENCHMARK(ChallengeResults)->UseRealTime()->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hangman
