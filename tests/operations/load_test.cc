// Many open games and many clients. The speeds are reported, and only the memory is judged.

#include <algorithm>
#include <atomic>
#include <iostream>
#include <thread>

#include "absl/strings/str_format.h"
#include "cli_client/api/learner.h"
#include "runtime/store/learnt_table.h"
#include "runtime/store/store.h"
#include "tests/operations/operations.h"

namespace hangman {
namespace {

constexpr absl::string_view kLoadGuesses = "etaoinsrlc";

struct Pace {
  double per_second;
  double median_ms;
  double slow_ms;  // The 99th percentile.
};

// Each client has a connection and a thread, and makes its next call as soon as it has an answer.
class Crowd {
 public:
  Crowd(const std::string& address, int clients) {
    for (int i = 0; i < clients; ++i) clients_.push_back(Connect<api::ChooserClient>(address));
    for (const api::ChooserClient& client : clients_) {
      EXPECT_TRUE(client.WaitUntilConnected(absl::Now() + absl::Minutes(1)));
    }
  }

  // Makes `call(client, i)` for each i below `calls`.
  template <typename Call>
  Pace Run(int calls, Call call) const {
    std::vector<double> times(calls);
    std::atomic<int> next = 0;
    const absl::Time start = absl::Now();
    std::vector<std::jthread> threads;
    threads.reserve(clients_.size());
    for (const api::ChooserClient& client : clients_) {
      threads.emplace_back([&] {
        for (int i = next++; i < calls; i = next++) {
          const absl::Time asked = absl::Now();
          ASSERT_EQ(call(client, i), absl::OkStatus());
          times[i] = absl::ToDoubleMilliseconds(absl::Now() - asked);
        }
      });
    }
    threads.clear();
    const double seconds = absl::ToDoubleSeconds(absl::Now() - start);
    std::ranges::sort(times);
    return {calls / seconds, times[calls / 2], times[size_t{99} * calls / 100]};
  }

 private:
  std::vector<api::ChooserClient> clients_;
};

double ResidentMegabytes(const Process& process) {
  const std::string facts = ReadFile(absl::StrCat("/proc/", process.pid(), "/status"));
  return std::stod(facts.substr(facts.find("VmHWM:") + 6)) / 1024;
}

std::string Describe(const Pace& pace) {
  return absl::StrFormat("%5.0f/s, median %5.1f ms, 99%% %5.1f ms", pace.per_second, pace.median_ms,
                         pace.slow_ms);
}

class Load : public ProgramTest, public testing::WithParamInterface<std::string> {};

TEST_P(Load, LeavesTheMemoryFlatOverTenTimesTheRun) {
  const int games = Scale(2000, 100'000);
  const int clients = Scale(50, 500);
  const ServiceProcess empty(Launch{.command = {HANGMAN_BIN_DIR "/../tests/empty_chooser"}});
  const Crowd empty_crowd(empty.address(), clients);

  const auto redis = GetParam() == "Redis" ? std::make_unique<RedisProcess>() : nullptr;
  const ServiceProcess chooser("chooser", scratch_,
                               {"--metrics", "127.0.0.1:0", "--store",
                                redis ? redis->url() : "sqlite:" + scratch_.Path("db")});
  const Crowd crowd(chooser.address(), clients);
  Arguments ids(games);
  crowd.Run(games, [&](const auto& client, int i) -> absl::Status {
    ASSIGN_OR_RETURN(const v1::Game game, StartOn(client, "hazard"));
    ids[i] = game.id();
    return absl::OkStatus();
  });

  double after_one_run = 0;
  for (int turn = 1; turn <= std::ssize(kLoadGuesses); ++turn) {
    // The yardstick is taken anew for each run, since a shared machine's speed drifts.
    const Pace yardstick = empty_crowd.Run(games / 2, [](const auto& client, int) {
      return GuessOn(client, std::string(32, '0'), 1, 'e').status();
    });
    const Pace pace = crowd.Run(games, [&](const auto& client, int i) {
      return GuessOn(client, ids[i], turn, kLoadGuesses[turn - 1]).status();
    });
    if (turn == 1) after_one_run = ResidentMegabytes(chooser);
    std::cout << absl::StrFormat("run %2d: empty %s; %s %s, peak %3.0f MB; ratio %.2f\n", turn,
                                 Describe(yardstick), GetParam(), Describe(pace),
                                 ResidentMegabytes(chooser),
                                 pace.per_second / yardstick.per_second);
  }
  EXPECT_THAT(MetricsOf(chooser), testing::HasSubstr(absl::StrCat("open_games ", games, "\n")));
  EXPECT_LT(ResidentMegabytes(chooser), after_one_run * 1.25);
}

INSTANTIATE_TEST_SUITE_P(Stores, Load, testing::Values("SQLite", "Redis"),
                         [](const auto& test) { return test.param; });

using LargeLearner = ProgramTest;

TEST_F(LargeLearner, IsDescribedWithoutACopyOfItsTable) {
  const std::string url = "sqlite:" + scratch_.Path("db");
  store::Lesson lesson;
  for (int i = 0; i < 200'000; ++i)
    lesson.credits.emplace_back(absl::StrFormat("%0100d", i), learning::Credit{.wins = 1});
  Must(store::LearntTable(Must(store::OpenStore(url)).learner, store::kTicTacToeTable)
           .Learn(std::move(lesson)));

  const ServiceProcess service("guesser", scratch_, {"--store", url});
  const auto guesser = Connect<api::GuesserClient>(service.address());
  const double empty = ResidentMegabytes(service);
  Must(api::AskLearner(guesser, {}));
  const double loaded = ResidentMegabytes(service);
  EXPECT_EQ(Must(api::DescribeLearner(guesser, v1::LEARNT_GAME_TICTACTOE)).positions(), 200'000);
  EXPECT_LT(ResidentMegabytes(service) - loaded, (loaded - empty) / 4);
}

}  // namespace
}  // namespace hangman
