// The referee against a gRPC guesser that misbehaves on request, over a real socket.

#include <gmock/gmock.h>

#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "absl/time/clock.h"
#include "chooser_service/service.h"
#include "cli_client/referee/pairing.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/store/store.h"
#include "tests/support/process.h"
#include "tests/support/served.h"

namespace hangman::referee {
namespace {

// Guesses alphabetically, after `fault` has had its say about each position. Like many simple
// servers, it does not notice when a call is cancelled.
class ScriptedGuesser final : public v1::GuesserService::Service {
 public:
  using Fault = std::function<grpc::Status(const v1::Position&)>;

  // `probes` are its replies to the first empty batches.
  ScriptedGuesser(Fault fault, std::deque<grpc::Status> probes)
      : fault_(std::move(fault)), probes_(std::move(probes)) {}

  grpc::Status GuessBatch(grpc::ServerContext* /*context*/, const v1::GuessBatchRequest* request,
                          v1::GuessBatchResponse* response) override {
    if (request->positions().empty() && !probes_.empty()) {
      grpc::Status reply = probes_.front();
      probes_.pop_front();
      return reply;
    }
    for (const v1::Position& position : request->positions()) {
      if (grpc::Status status = fault_(position); !status.ok()) return status;
      response->add_guesses()->set_letter(
          std::string(1, static_cast<char>('a' + position.guessed().size())));
    }
    return grpc::Status::OK;
  }

 private:
  Fault fault_;
  std::deque<grpc::Status> probes_;
};

class RefereeFaults : public testing::Test {
 protected:
  void Serve(ScriptedGuesser::Fault fault, int port = 0) {
    server_.server.reset();
    guesser_ = std::make_unique<ScriptedGuesser>(std::move(fault), probes_);
    server_ = Must(server::Listen({.host = "127.0.0.1", .port = port}, *guesser_));
  }

  // These two go together: no game gets past its second move before the server stops.
  ScriptedGuesser::Fault PausingInMidMatch() {
    return [this](const v1::Position& position) {
      if (position.guessed().size() < 2) return grpc::Status::OK;
      paused_ = true;
      return grpc::Status(grpc::UNAVAILABLE, "going down");
    };
  }
  void StopInMidMatch() {
    WaitUntil("the games have begun", [&] { return paused_.load(); });
    server_.server->Shutdown(std::chrono::system_clock::now());
  }

  // Plays the nine words of the example, or `games` random ones.
  absl::Status Play(ScriptedGuesser::Fault fault, const TimeLimits& limits, int games = 0) {
    Serve(std::move(fault));
    const word_files::NamedDictionary& list = *Must(catalog_.Find("example", ""));
    const v1::DictionaryRef ref = rpc::RefTo(list);
    const api::GuesserClient client(rpc::OpenChannel(server_.address, rpc::Pings::kNever),
                                    "the bot", api::Host::kRemote);
    const auto warn = [this](absl::string_view warning) { warnings_.emplace_back(warning); };
    const Opponents players = {
        ClockedPlayer::Probe(CallsTo(chooser_.client(), "random", ref), {}, warn),
        ClockedPlayer::Probe(CallsTo(client, "scripted", ref, /*deterministic=*/false), limits,
                             warn)};
    const words::Lengths lengths = Must(rpc::LengthsIn(rpc::InfoOf(list), std::nullopt));
    const Schedule schedule = games > 0 ? Schedule::Sample(lengths, games, 1)
                                        : Schedule::EveryWord(list.dictionary, lengths, 1);
    return PlayPairing({list.dictionary, schedule, {&players, 1}, 26}, 0, schedule.size(),
                       [&](std::span<const GameResult> results) {
                         results_.insert(results_.end(), results.begin(), results.end());
                         return absl::OkStatus();
                       });
  }

  std::map<Ending, int> Endings() const {
    std::map<Ending, int> endings;
    for (const GameResult& result : results_) ++endings[result.ending];
    return endings;
  }

  word_files::Catalog catalog_;
  search::SearchPool pool_;
  Served<api::ChooserClient> chooser_{chooser_service::NewChooserService(
      catalog_, pool_, Must(store::OpenStore("sqlite::memory:")))};
  std::unique_ptr<ScriptedGuesser> guesser_;
  server::ListeningServer server_;
  std::vector<GameResult> results_;
  std::deque<grpc::Status> probes_;
  std::vector<std::string> warnings_;
  std::atomic<bool> paused_ = false;
};

using Counts = std::map<Ending, int>;

TEST_F(RefereeFaults, OnlyTheGameThatStallsOrFailsInABatchIsForfeited) {
  Must(Play(
      [](const v1::Position& position) {
        if (position.pattern() == "c---") absl::SleepFor(absl::Milliseconds(1500));
        if (position.pattern() == "-be-") return grpc::Status(grpc::INTERNAL, "oops");
        return grpc::Status::OK;
      },
      {.move_timeout = absl::Seconds(1)}));
  EXPECT_EQ(Endings(),
            (Counts{{Ending::kWordFound, 7}, {Ending::kTimeout, 1}, {Ending::kError, 1}}));
  EXPECT_EQ(results_.at(2).guessed, "abc");
  EXPECT_EQ(results_.at(8).reason, "oops");
}

TEST_F(RefereeFaults, TheRefereesOtherGamesNeverRunDownTheClock) {
  // A round of all the games takes this bot longer than one move may.
  std::mutex one_at_a_time;
  Must(Play(
      [&](const v1::Position& position) {
        const std::scoped_lock lock(one_at_a_time);
        if (position.guessed().empty()) absl::SleepFor(absl::Milliseconds(10));
        return grpc::Status::OK;
      },
      {.move_timeout = absl::Seconds(1)}, 330));
  EXPECT_EQ(Endings(), (Counts{{Ending::kWordFound, 330}}));
}

TEST_F(RefereeFaults, APlayerThatAlwaysStallsIsSoonDead) {
  EXPECT_THAT(
      Play(
          [](const v1::Position&) {
            absl::SleepFor(absl::Milliseconds(300));
            return grpc::Status::OK;
          },
          {.move_timeout = absl::Milliseconds(50), .patience = absl::Milliseconds(100)}, 5000),
      FailsWith(Code::kAborted, "games in a row"));
  EXPECT_LT(results_.size(), 20);
  EXPECT_FALSE(Endings().contains(Ending::kWordFound));
}

TEST_F(RefereeFaults, APlayerThatComesBackLosesNothing) {
  const std::jthread outage([&] {
    StopInMidMatch();
    absl::SleepFor(absl::Milliseconds(1500));
    Serve([](const v1::Position&) { return grpc::Status::OK; }, server_.address.port);
  });
  Must(Play(PausingInMidMatch(), {.move_timeout = absl::Seconds(1)}));
  EXPECT_EQ(Endings(), (Counts{{Ending::kWordFound, 9}}));
}

TEST_F(RefereeFaults, AnOutageEndsThePairingAndIsNobodysForfeit) {
  const std::jthread outage([&] { StopInMidMatch(); });
  EXPECT_THAT(Play(PausingInMidMatch(), {.patience = absl::Milliseconds(500)}),
              FailsWith(Code::kUnavailable, "the bot was unavailable for 500ms"));
  EXPECT_THAT(results_, testing::IsEmpty());
}

TEST_F(RefereeFaults, APlayerThatIsAwayForTheProbeStillGetsBatches) {
  probes_.assign(6, {grpc::UNAVAILABLE, "starting"});  // One more than gRPC tries by itself.
  Must(Play([](const v1::Position&) { return grpc::Status::OK; }, {}));
  EXPECT_EQ(Endings(), (Counts{{Ending::kWordFound, 9}}));  // It offers no other call.
  EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(RefereeFaults, AnErrorInTheProbeIsReported) {
  probes_ = {{grpc::INTERNAL, "oops"}};
  Must(Play([](const v1::Position&) { return grpc::Status::OK; }, {}));
  EXPECT_THAT(warnings_, testing::ElementsAre(testing::EndsWith("one game at a time: oops")));
}

}  // namespace
}  // namespace hangman::referee
