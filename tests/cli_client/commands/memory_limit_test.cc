// The programs under `ulimit -v` and `ulimit -d`, as autograders and shared machines run them.

#include "tests/cli_client/commands/bots.h"

// A sanitizer sets aside terabytes.
#ifndef __SANITIZE_ADDRESS__

namespace hangman::commands {
namespace {

using testing::HasSubstr;

class MemoryLimit : public Bots {
 protected:
  static Launch Under(const std::string& limit, Launch launch) {
    launch.command.insert(launch.command.begin(),
                          {"sh", "-c", "ulimit -S " + limit + R"( && exec "$@")", "sh"});
    return launch;
  }

  // Bots that are right, and lift the limit for themselves.
  static std::string RightBots(int count) {
    std::string bots;
    for (int i = 0; i < count; ++i) {
      bots += " 'bot" + std::to_string(i) + "=exec:ulimit -S -d $(ulimit -H -d); " +
              Scripted("chooser none").substr(std::string("'exec:").size());
    }
    return bots;
  }

  Finished CheckUnder(const std::string& limit, const std::string& arguments) const {
    return Process(Under(limit,
                         Command("check --dictionary example --like evil --games 4" + arguments)))
        .Wait();
  }
};

TEST_F(MemoryLimit, AClassOfRightBotsPasses) {
  for (const char* limit : {"-v 4000000", "-v 500000", "-d 200000"}) {
    const Finished run = CheckUnder(limit, RightBots(8) + " --jobs 8");
    EXPECT_EQ(run.status, 0) << limit << run.out << run.err;
  }
}

TEST_F(MemoryLimit, NoBotIsBlamedWhenItIsTooLow) {
  int stopped = 0;
  for (int kilobytes = 10'000; kilobytes <= 30'000; kilobytes += 1000) {
    const Finished run = CheckUnder("-d " + std::to_string(kilobytes), RightBots(1));
    EXPECT_THAT(run.out, testing::Not(HasSubstr("FAIL"))) << kilobytes;
    stopped += run.status == 0 ? 0 : 1;
  }
  EXPECT_GT(stopped, 0);
}

TEST_F(MemoryLimit, NoBotIsBlamedWhenThereIsNoRoomForItsWords) {
  environment_ = {"TMPDIR=" + scratch_.Path("missing")};
  ExpectRefusal("check --dictionary example" + RightBots(1), 1, "the bot is not at fault");
}

TEST_F(MemoryLimit, MoreSearchMemoryThanItAllowsLeavesRoomForTheRest) {
  // A table of 256 MB would just fit.
  const Finished run = CheckUnder("-d 275000", RightBots(4) + " --jobs 4 --search-memory 8000");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

TEST_F(MemoryLimit, TheServicesPlayAMatch) {
  const auto service = [&](const std::string& role) {
    return Under("-v 300000", {.command = {HANGMAN_BIN_DIR "/hangman-" + role, "--listen",
                                           "127.0.0.1:0", "--store", "sqlite::memory:"}});
  };
  const ServiceProcess chooser(service("chooser"));
  const ServiceProcess guesser(service("guesser"));
  const json pairing =
      JsonOf("match --dictionary common --games 300 --jobs 8 --chooser random@" +
             chooser.address() + " --guesser coverage@" + guesser.address())["pairings"][0];
  EXPECT_EQ(pairing["games"], 300);
  EXPECT_EQ(pairing["forfeits"], 0);
}

}  // namespace
}  // namespace hangman::commands

#endif
