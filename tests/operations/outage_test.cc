// A store that fails under a service that keeps running.

#include <csignal>
#include <filesystem>
#include <fstream>
#include <functional>

#include "cli_client/api/descriptions.h"
#include "runtime/store/sqlite.h"
#include "tests/operations/operations.h"

namespace hangman {
namespace {

using testing::HasSubstr;

class Outage : public ProgramTest {
 protected:
  void Serve(const std::string& store) {
    chooser_ = std::make_unique<ServiceProcess>(
        "chooser", scratch_, Arguments{"--store", store, "--metrics", "127.0.0.1:0"});
  }

  void ExpectErrorsOnlyWhileItLasts(const std::function<void()>& begin,
                                    const std::function<void()>& end, const char* message) {
    const auto client = Connect<api::ChooserClient>(chooser_->address());
    const std::string id = Must(StartOn(client, "hazard")).id();
    Must(GuessOn(client, id, 1, 'a'));

    begin();
    EXPECT_THAT(GuessOn(client, id, 2, 'x'), FailsWith(Code::kUnavailable, message));
    WaitUntil("it is unhealthy", [&] { return !IsHealthy(chooser_->address()); });
    EXPECT_THAT(MetricsOf(*chooser_), HasSubstr("\nhangman_store_up 0"));
    EXPECT_TRUE(api::Describe(client, {}).ok());

    end();
    WaitUntil("it is healthy", [&] { return IsHealthy(chooser_->address()); });
    const v1::Position position = Must(GuessOn(client, id, 2, 'x')).position();
    EXPECT_EQ(position.guessed(), "ax");
    EXPECT_EQ(position.misses_left(), 25);
    EXPECT_THAT(chooser_->err(),
                testing::AllOf(HasSubstr("the store fails"), HasSubstr("the store works again"),
                               testing::Not(HasSubstr(id)), testing::Not(HasSubstr("s3cret"))));
  }

  std::unique_ptr<ServiceProcess> chooser_;
};

TEST_F(Outage, RedisIsKilledAndRestarted) {
  RedisProcess redis;
  Serve(redis.url());
  ExpectErrorsOnlyWhileItLasts([&] { redis.Kill(); }, [&] { redis.Start(); }, "Redis: ");
}

TEST_F(Outage, RedisStopsAnswering) {
  RedisProcess redis;
  Serve(redis.url());
  ExpectErrorsOnlyWhileItLasts([&] { redis.Signal(SIGSTOP); }, [&] { redis.Signal(SIGCONT); },
                               "no answer in 2 s");
}

TEST_F(Outage, RedisRunsOutOfMemory) {
  const RedisProcess redis;
  Serve(redis.url());
  ExpectErrorsOnlyWhileItLasts([&] { redis.Ask({"CONFIG", "SET", "maxmemory", "1"}); },
                               [&] { redis.Ask({"CONFIG", "SET", "maxmemory", "0"}); }, "OOM");
}

TEST_F(Outage, AnotherProgramLocksTheFile) {
  const std::string file = scratch_.Path("games.sqlite");
  Serve("sqlite:" + file);
  store::Sqlite other = Must(store::Sqlite::Open(file));
  ExpectErrorsOnlyWhileItLasts([&] { Must(other.Do("BEGIN IMMEDIATE")); },
                               [&] { Must(other.Do("ROLLBACK")); }, "locked");
}

TEST_F(Outage, TheDiskIsFull) {
  // The service gets a disk of 1 MB that only it has mounted, and that goes when it does.
  const std::string disk = scratch_.Path("disk");
  std::filesystem::create_directory(disk);
  const auto on_small_disk = [&](const std::string& program) {
    return Launch{
        .command = {"unshare", "--map-root-user", "--mount", "sh", "-c",
                    R"(mount -t tmpfs -o size=1m tmpfs "$0" && exec "$1")", disk, program},
        .environment = {"HANGMAN_STATE_DIR=" + disk, "HANGMAN_CHOOSER_LISTEN=127.0.0.1:0",
                        "HANGMAN_CHOOSER_METRICS=127.0.0.1:0"}};
  };
  if (Process(on_small_disk("true")).Wait().status != 0) GTEST_SKIP() << "nothing can be mounted";
  chooser_ = std::make_unique<ServiceProcess>(on_small_disk(HANGMAN_BIN_DIR "/hangman-chooser"));
  const std::string filler = absl::StrCat("/proc/", chooser_->pid(), "/root", disk, "/filler");
  ExpectErrorsOnlyWhileItLasts([&] { std::ofstream(filler) << std::string(2 << 20, 'x'); },
                               [&] { std::filesystem::remove(filler); }, "disk is full");
}

TEST_F(Outage, SigtermEndsALongCallAndKeepsWhatItDid) {
  auto guesser = std::make_unique<ServiceProcess>("guesser", scratch_);
  environment_ = {"HANGMAN_GUESSER=" + guesser->address()};
  Process training(Command("train tictactoe --games 10000000"));
  const auto learnt = [&] { return !JsonOf("train tictactoe --export")["positions"].empty(); };
  WaitUntil("it is under way", learnt);
  guesser->Signal(SIGTERM);
  EXPECT_EQ(guesser->Wait().status, 0);  // It would be 1 had it run out of time.
  EXPECT_EQ(training.Wait().status, 1);

  guesser = std::make_unique<ServiceProcess>("guesser", scratch_);
  environment_ = {"HANGMAN_GUESSER=" + guesser->address()};
  EXPECT_TRUE(learnt());
}

}  // namespace
}  // namespace hangman
