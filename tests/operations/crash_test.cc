// Services that are killed, and clients that race.

#include <atomic>
#include <barrier>
#include <iostream>
#include <thread>

#include "engine/base/random.h"
#include "engine/learning/tictactoe.h"
#include "runtime/store/store.h"
#include "tests/operations/operations.h"

namespace hangman {
namespace {

// The word has a letter that is never guessed, so a game takes them all: 4 hits and 8 misses.
constexpr const char* kCrashWord = "hazard";
constexpr absl::string_view kCrashGuesses = "ahbcdefgirjk";

class Replicas : public ProgramTest, public testing::WithParamInterface<std::string> {
 protected:
  void Start(int count) {
    for (int i = 0; i < count; ++i) {
      addresses_.push_back(ReservedAddress());
      choosers_.emplace_back();
      Restart(i);
    }
  }

  void Restart(int i) {
    choosers_[i].reset();  // With SIGKILL.
    choosers_[i] = std::make_unique<ServiceProcess>(
        "chooser", scratch_,
        Arguments{"--listen", addresses_[i], "--store", url_, "--dictionary", small_list_});
  }

  std::unique_ptr<RedisProcess> redis_ =
      GetParam() == "Redis" ? std::make_unique<RedisProcess>() : nullptr;
  std::string url_ = redis_ ? redis_->url() : "sqlite:" + scratch_.Path("games.sqlite");
  std::string small_list_ = "scrabble=" HANGMAN_SOURCE_DIR "/data/example.txt";
  Arguments addresses_;
  std::vector<std::unique_ptr<ServiceProcess>> choosers_;
};

// Plays games, each move on any replica, and repeats a call until it is acknowledged.
class SteadyPlayer {
 public:
  SteadyPlayer(const Arguments& addresses, uint64_t seed) : random_(seed) {
    for (const std::string& address : addresses) {
      choosers_.push_back(Connect<api::ChooserClient>(address));
    }
  }

  void Play(const std::stop_token& stop, std::atomic<int>& moves) {
    while (!stop.stop_requested()) {
      games_.push_back(Insist([](const auto& chooser) { return StartOn(chooser, kCrashWord); }));
      v1::Game& game = games_.back();
      for (int turn = 1; turn <= std::ssize(kCrashGuesses) && !stop.stop_requested(); ++turn) {
        game = Insist([&](const auto& chooser) {
          return GuessOn(chooser, game.id(), turn, kCrashGuesses[turn - 1]);
        });
        ASSERT_EQ(game.position().guessed(), kCrashGuesses.substr(0, turn));
        ++moves;
      }
    }
  }

  void ExpectEveryGameAsAcknowledged() {
    for (const v1::Game& game : games_) {
      const v1::Game stored =
          Insist([&](const auto& chooser) { return ReadOn(chooser, game.id()); });
      ASSERT_EQ(stored.DebugString(), game.DebugString());
      const auto misses = std::ranges::count_if(game.position().guessed(), [](char letter) {
        return !absl::StrContains(kCrashWord, letter);
      });
      ASSERT_EQ(stored.position().misses_left(), 26 - misses);
    }
  }

  int failures() const { return failures_; }

 private:
  template <typename Call>
  v1::Game Insist(Call call) {
    absl::StatusOr<v1::Game> game;
    WaitUntil("a replica answers", [&] {
      game = call(choosers_[random_.Below(static_cast<int>(choosers_.size()))]);
      failures_ += game.ok() ? 0 : 1;
      return !absl::IsUnavailable(game.status());
    });
    return Must(game);
  }

  base::Random random_;
  std::vector<api::ChooserClient> choosers_;
  std::vector<v1::Game> games_;
  int failures_ = 0;
};

TEST_P(Replicas, LoseAndRepeatNoMoveWhenTheyAreKilledUnderLoad) {
  const int replicas = redis_ ? 3 : 1;
  const int kills = Scale(8, 1000);
  Start(replicas);
  std::vector<SteadyPlayer> players;
  players.reserve(8);
  for (int i = 0; i < 8; ++i) players.emplace_back(addresses_, i);
  std::atomic<int> moves = 0;
  std::vector<std::jthread> threads(players.size());
  for (size_t i = 0; i < players.size(); ++i) {
    threads[i] =
        std::jthread([&, i](const std::stop_token& stop) { players[i].Play(stop, moves); });
  }
  base::Random random(1);
  for (int kill = 0; kill < kills; ++kill) {
    const int moment = moves + 1 + random.Below(300);
    WaitUntil("moves are made", [&] { return moves >= moment; });
    Restart(random.Below(replicas));
  }
  threads.clear();

  int failures = 0;
  for (SteadyPlayer& player : players) {
    failures += player.failures();
    player.ExpectEveryGameAsAcknowledged();
  }
  EXPECT_GE(failures, kills);
  std::cout << kills << " kills, " << moves << " moves, " << failures << " calls repeated\n";
}

TEST_P(Replicas, GiveEachTurnToOneOfTwoRacingClientsAndTellTheOther) {
  Start(2);
  const std::array clients = {Connect<api::ChooserClient>(addresses_[0]),
                              Connect<api::ChooserClient>(addresses_[1])};
  constexpr std::array<absl::string_view, 2> kLetters = {"abcdefghij", "klmnopqrst"};
  for (int game = 0; game < Scale(5, 200); ++game) {
    const std::string id = Must(StartOn(clients[0], kCrashWord)).id();
    std::array<std::array<absl::Status, 10>, 2> results;
    std::barrier together(2);
    const auto race = [&](int side) {
      for (int turn = 0; turn < 10; ++turn) {
        together.arrive_and_wait();
        results[side][turn] = GuessOn(clients[side], id, turn + 1, kLetters[side][turn]).status();
      }
    };
    std::jthread other(race, 1);
    race(0);
    other.join();

    std::string winners;
    for (int turn = 0; turn < 10; ++turn) {
      const int winner = results[0][turn].ok() ? 0 : 1;
      ASSERT_EQ(results[winner][turn], absl::OkStatus());
      ASSERT_THAT(results[1 - winner][turn], FailsWith(Code::kAborted, "read it again"));
      winners += kLetters[winner][turn];
    }
    ASSERT_EQ(Must(ReadOn(clients[1], id)).position().guessed(), winners);
  }
}

TEST_P(Replicas, AddUpWhatTheyLearn) {
  const Arguments flags = {"--store", url_, "--dictionary", small_list_};
  const ServiceProcess first("guesser", scratch_, flags);
  const ServiceProcess second("guesser", scratch_, flags);
  Process one(Command("train tictactoe --games 3000 --guesser @" + first.address()));
  Process other(Command("train tictactoe --games 2000 --guesser @" + second.address()));
  EXPECT_EQ(one.Wait().status, 0);
  EXPECT_EQ(other.Wait().status, 0);

  const json table = JsonOf("train tictactoe --export --guesser @" + first.address());
  EXPECT_EQ(JsonOf("train tictactoe --export --guesser @" + second.address()), table);
  // A game's last position, and no other, is credited with 9.
  int64_t at_the_end = 0;
  for (const json& entry : table["positions"]) {
    if (!Must(learning::TicTacToe::Read(entry["position"].get<std::string>())).over()) continue;
    at_the_end += entry["wins"].get<int64_t>() + entry["draws"].get<int64_t>() - 16;
  }
  EXPECT_EQ(at_the_end, 9 * 5000);
}

TEST_P(Replicas, AreBackedUpWhileTheyRunAndRestoredElsewhere) {
  Start(1);
  const ServiceProcess guesser("guesser", scratch_, {"--store", url_, "--dictionary", small_list_});
  JsonOf("train tictactoe --games 100 --guesser @" + guesser.address());
  const json table = JsonOf("train tictactoe --export --guesser @" + guesser.address());
  const auto client = Connect<api::ChooserClient>(addresses_[0]);
  const v1::Game game = Must(GuessOn(client, Must(StartOn(client, kCrashWord)).id(), 1, 'a'));

  const std::string backup = scratch_.Path("backup.sqlite");
  const auto run = [](const std::string& store, const char* flag, const std::string& file) {
    const std::string program = HANGMAN_BIN_DIR "/hangman-chooser";
    return Process({.command = {program, "--store", store, flag, file}}).Wait();
  };
  EXPECT_THAT(run(url_, "--backup", backup).out, testing::StartsWith("Copied 1 game and "));
  EXPECT_THAT(run(url_, "--backup", backup).err, testing::HasSubstr("exists"));
  EXPECT_THAT(run(url_, "--restore", backup + "x").err, testing::HasSubstr("No such file"));

  const RedisProcess new_redis;
  for (const std::string& store : {new_redis.url(), "sqlite:" + scratch_.Path("new.sqlite")}) {
    EXPECT_EQ(run(store, "--restore", backup).status, 0);
    const Arguments flags = {"--store", store, "--dictionary", small_list_};
    const ServiceProcess chooser("chooser", scratch_, flags);
    const ServiceProcess learner("guesser", scratch_, flags);
    EXPECT_EQ(Must(ReadOn(Connect<api::ChooserClient>(chooser.address()), game.id())).DebugString(),
              game.DebugString());
    EXPECT_EQ(JsonOf("train tictactoe --export --guesser @" + learner.address()), table);
  }
}

TEST(Backup, OfADamagedRecordIsWrittenButIsNoSuccess) {
  const Scratch scratch;
  const std::string url = "sqlite:" + scratch.Path("store");
  Must(Must(store::OpenStore(url)).games->Create("id", "junk"));
  const std::string program = HANGMAN_BIN_DIR "/hangman-chooser";
  const Finished run =
      Process({.command = {program, "--store", url, "--backup", scratch.Path("backup")}}).Wait();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, testing::HasSubstr("1 damaged record"));
  EXPECT_FALSE(ReadFile(scratch.Path("backup")).empty());
}

TEST(Backup, IsRestoredFromAReadOnlyFolderAndSoIsOneOfTheFirstRelease) {
  const Scratch scratch;
  const std::string program = HANGMAN_BIN_DIR "/hangman-chooser";
  const std::string released =
      scratch.Write("shelf/old #1", ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/store-v1.sqlite"));
  const std::string backup = scratch.Path("shelf/new");
  ASSERT_EQ(Process({.command = {program, "--store", "sqlite:" + released, "--backup", backup}})
                .Wait()
                .status,
            0);
  EXPECT_EQ(ReadFile(backup).at(18), 1);  // This byte is 2 in write-ahead mode.
  const auto with_shelf_read_only = [&](const std::string& command, const std::string& file) {
    return Process(
               {.command = {"unshare", "--map-root-user", "--mount", "sh", "-c",
                            R"(mount --bind -o ro "$0" "$0" && exec "$@")", scratch.Path("shelf"),
                            command, "--store", "sqlite::memory:", "--restore", file}})
        .Wait();
  };
  if (with_shelf_read_only("true", "").status != 0) GTEST_SKIP() << "nothing can be mounted";
  for (const std::string& file : {backup, released}) {
    const Finished run = with_shelf_read_only(program, file);
    EXPECT_THAT(run.out, testing::HasSubstr("6 learnt positions")) << run.err;
  }
}

INSTANTIATE_TEST_SUITE_P(Stores, Replicas, testing::Values("SQLite", "Redis"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace hangman
