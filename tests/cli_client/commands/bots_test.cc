// Other people's programs: the manual's examples, and one that misbehaves on request.

#include "tests/cli_client/commands/bots.h"

#include <csignal>
#include <filesystem>

#include "absl/strings/str_split.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

TEST_F(Bots, AGuessersFaultsEachHaveTheirEnding) {
  EXPECT_EQ(ForfeitOf("guesser", "repeat", "repeated_guess")["guessed"], "e");
  EXPECT_THAT(Text(ForfeitOf("guesser", "nonsense", "illegal_guess")["reason"]),
              HasSubstr("\\u001b"));
  EXPECT_THAT(Text(ForfeitOf("guesser", "crash", "lost_connection")["reason"]),
              HasSubstr("status 3"));
  EXPECT_THAT(Text(ForfeitOf("guesser", "stall", "timeout")["reason"]), HasSubstr("within 1s"));
}

TEST_F(Bots, AChoosersFaultsEachHaveTheirEnding) {
  EXPECT_THAT(Text(ForfeitOf("chooser", "nonsense", "lie")["reason"]), HasSubstr("\"what?\""));
  EXPECT_THAT(Text(ForfeitOf("chooser", "false-word", "lie")["reason"]), HasSubstr("\"zzzz\""));
  EXPECT_EQ(ForfeitOf("chooser", "crash", "lost_connection")["pattern"], "----");
  ForfeitOf("chooser", "stall", "timeout");
}

TEST_F(Bots, OneThatForgetsToFlushIsToldSo) {
  EXPECT_THAT(Text(ForfeitOf("guesser", "unflushed", "timeout")["reason"]),
              HasSubstr("forgot to flush"));
}

TEST_F(Bots, OneThatGivesUpBeforeItLosesGainsNothing) {
  const json report =
      JsonOf("match --all-words --misses 3 --dictionary " + SmallList() + " --length 3 --guesser " +
             Scripted("guesser none") + " " + Scripted("guesser gives-up"));
  const json& plays_on = report["pairings"][0];
  const json& gives_up = report["pairings"][1];
  EXPECT_GT(gives_up["guesser_forfeits"], 0);
  EXPECT_LT(gives_up["win_rate"], plays_on["win_rate"]);
  EXPECT_GT(gives_up["mean_misses"], plays_on["mean_misses"]);
  EXPECT_EQ(report["comparisons"][0]["only_second"], 0);
}

TEST_F(Bots, AnIllegalGuessCostsWhatTheMatchSays) {
  const auto play = [&](const std::string& rule, const std::string& fault) {
    return JsonOf("match --dictionary example --words " + scratch_.Write("one.txt", "cool\n") +
                  " --illegal " + rule + " --guesser " +
                  Scripted("guesser " + fault))["pairings"][0];
  };
  const json clean = play("forfeit", "none");
  const json missed = play("miss", "prose-once");
  EXPECT_EQ(missed["illegal_moves"], 1);
  EXPECT_EQ(missed["mean_misses"], clean["mean_misses"].get<double>() + 1);
  EXPECT_EQ(play("retry", "prose-once")["mean_misses"], clean["mean_misses"]);
  EXPECT_EQ(play("retry", "repeat")["endings"]["repeated_guess"], 1);
  EXPECT_EQ(play("miss", "repeat")["endings"]["out_of_misses"], 1);
  EXPECT_THAT(Text(play("forfeit", "prose-once")["first_forfeits"][0]["reason"]),
              testing::AllOf(HasSubstr("Let me think"), HasSubstr("standard error")));
}

TEST_F(Bots, StartingIsOnAClockOfItsOwn) {
  // It takes 2 s to start, and crashes in each game.
  const std::string match =
      "match --dictionary example --games 2 --misses 26 --move-timeout 1s --guesser " +
      Scripted("guesser loads crash");
  EXPECT_EQ(JsonOf(match)["pairings"][0]["endings"]["lost_connection"], 2);
  ExpectRefusal(match + " --start-timeout 100ms", 1, "--start-timeout");
}

TEST_F(Bots, JobsPlayAtOnceAndChangeNoResult) {
  // No process of this bot answers until three of them have been asked.
  std::filesystem::create_directory(scratch_.Path("met"));
  const std::string match =
      "match --all-words --length 3 --dictionary " + SmallList() + " --guesser ";
  EXPECT_EQ(JsonOf(match + Scripted("guesser meets " + scratch_.Path("met")) +
                   " --jobs 3")["pairings"][0]["by_length"],
            JsonOf(match + "frequency")["pairings"][0]["by_length"]);
}

TEST_F(Bots, OneThatCannotRunTwiceIsRefusedBeforeItLosesAGame) {
  ExpectRefusal("match --dictionary example --jobs 2 --guesser " +
                    Scripted("guesser alone " + scratch_.Path("lock")),
                1, "fewer --jobs");
}

TEST_F(Bots, TheSandboxLetsInTheListButNoHomeOrNetwork) {
  Process probe({.command = {"unshare", "--map-root-user", "--net", "--pid", "--fork",
                             "--mount-proc", "true"}});
  if (probe.Wait().status != 0) GTEST_SKIP() << "the sandbox's namespaces cannot be made";
  const std::string secret = scratch_.Write("home/secret", "x");
  environment_.push_back("HOME=" + scratch_.Path("home"));
  scratch_.Write("ann/bot.py", ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/scripted_bot.py"));
  scratch_.Write("ann/run.sh", "test -e '" + secret + "' && echo 'sees the home folder' >&2\n" +
                                   "test \"$(grep -c : /proc/net/dev)\" = 1 || echo 'has a "
                                   "network' >&2\nexec python3 bot.py chooser none\n");
  const std::string check = "check --like evil --games 10 --dictionary example ";
  const Finished boxed = Hangman(check + "'exec:\"" + kExamples + "sandbox.sh\" " +
                                 scratch_.Path("ann") + " sh run.sh'");
  EXPECT_EQ(boxed.status, 0) << boxed.out;
  EXPECT_EQ(boxed.err, "");
  EXPECT_THAT(Hangman(check + "'exec:cd " + scratch_.Path("ann") + "; sh run.sh'").err,
              HasSubstr("sees the home folder"));
}

TEST_F(Bots, OneThatCannotStartEndsOnlyItsOwnPairings) {
  const json pairings = JsonOf(
      "match --dictionary example --games 3 --guesser exec:./gone exec:echo coverage")["pairings"];
  EXPECT_THAT(Text(pairings[0]["ended_early"]), HasSubstr("status 127"));
  EXPECT_THAT(Text(pairings[1]["ended_early"]), HasSubstr("ready guesser"));
  EXPECT_EQ(pairings[2]["guesser_wins"], 3);
  ExpectRefusal("match --dictionary example --guesser exec:./gone", 1, "not found");
  ExpectRefusal("match --dictionary example --guesser " + Scripted("chooser none"), 1,
                "it is a chooser");
}

TEST_F(Bots, StandardErrorIsShownSafelyAndNeverBlocks) {
  const std::string match =
      "match --dictionary example --games 1 --guesser " + Scripted("guesser chatty");
  const Finished run = Hangman(match);
  EXPECT_THAT(run.out, HasSubstr("100.0%"));
  EXPECT_THAT(run.err, testing::AllOf(HasSubstr("\\u001b[2Jthinking"), HasSubstr("--bot-log")));
  EXPECT_LT(run.err.size(), 20'000);
  EXPECT_EQ(Hangman(match + " --bot-log " + scratch_.Path("log")).err, "");
  EXPECT_GE(std::ranges::count(ReadFile(scratch_.Path("log")), '\n'), 20'000);
}

TEST_F(Bots, APathMayHoldSpaces) {
  const std::string path = scratch_.Write(
      "my bots/it is.sh", "#!/bin/sh\nread -r _; echo ready guesser; read -r _; echo q\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  EXPECT_EQ(JsonOf("hint ---- --dictionary example --guesser 'exec:" + path + "'")["letter"], "q");
}

TEST_F(Bots, NoProcessIsLeftBehindHoweverTheRefereeEnds) {
  for (const int signal : {0, SIGINT, SIGKILL}) {
    const std::string pids = scratch_.Path("pids" + std::to_string(signal));
    Process referee(
        Command("match --dictionary example --games 1 --guesser " +
                Scripted("guesser family " + pids + (signal == 0 ? " none" : " stall"))));
    WaitUntil("the bot runs", [&] { return ReadFile(pids).ends_with('\n'); });
    referee.Signal(signal);
    EXPECT_EQ(referee.Wait().status, signal == 0 ? 0 : 128 + signal);
    const std::string both = ReadFile(pids);
    for (const absl::string_view pid :
         absl::StrSplit(both, absl::ByAnyChar(" \n"), absl::SkipEmpty())) {
      // A dead process that nobody has waited for has no command line either.
      WaitUntil("it is gone",
                [&] { return ReadFile("/proc/" + std::string(pid) + "/cmdline").empty(); });
    }
  }
}

TEST_F(Bots, APersonCanPlayAgainstOne) {
  const std::vector<json> lines = JsonLines(
      "play --dictionary example --chooser " + Scripted("chooser none"), "e\ne\no\n/resign\n");
  ASSERT_EQ(lines.size(), 5);
  EXPECT_THAT(Text(lines[2]["error"]), HasSubstr("guessed already"));
  EXPECT_EQ(lines[3]["pattern"], "-oo-");
  EXPECT_EQ(lines[4]["word"], "good");
}

TEST_F(Bots, TheJavaExamplesPlayAsTheTextbook) {
  Checked(Java("Chooser") + " --like evil", 0);
  Checked(Java("Guesser") + " --like frequency", 0);
  const std::string match = "match --dictionary " + SmallList();
  EXPECT_EQ(JsonOf(match + " --chooser " + Java("Chooser") + " --guesser " +
                   Java("Guesser"))["pairings"][0]["by_length"],
            JsonOf(match + " --chooser evil --guesser frequency")["pairings"][0]["by_length"]);
}

TEST_F(Bots, TheLearnerLearnsTheSameFromAChooserThatTakesNoBatches) {
  const auto learnt = [&](const std::string& chooser) {
    JsonOf("train hangman --reset");
    JsonOf("train hangman --games 200 --seed 1 --dictionary example --chooser " + chooser);
    return JsonOf("train hangman --export")["positions"];
  };
  const json from_ours = learnt("evil");
  EXPECT_FALSE(from_ours.empty());
  EXPECT_EQ(learnt(Java("Chooser")), from_ours);
}

TEST_F(Bots, ThePythonExamplesPassAndPlayEachOther) {
  const std::string protos = HANGMAN_SOURCE_DIR "/proto";
  const std::string protoc =
      "protoc -I \"$0\" --python_out \"$1\" --grpc_out \"$1\" "
      "--plugin=protoc-gen-grpc=\"$(command -v grpc_python_plugin)\" \"$0\"/hangman/v1/*.proto";
  const Finished generated =
      Process({.command = {"sh", "-c", protoc, protos, scratch_.Path("")}}).Wait();
  ASSERT_EQ(generated.status, 0) << generated.err;
  const auto launch = [&](const std::string& script) {
    return Launch{.command = {"/usr/bin/python3", "-B", kExamples + script, SmallList(), "0"},
                  .environment = {"PYTHONPATH=" + scratch_.Path("")}};
  };
  const ServiceProcess chooser(launch("chooser.py"));
  const ServiceProcess guesser(launch("guesser.py"));
  EXPECT_EQ(Checked("mine@" + chooser.address(), 0)[0]["checks"]["retry"]["result"], "pass");
  Checked("@" + guesser.address() + " --like coverage", 0);

  const std::string match = "match --all-words --length 3 --dictionary " + SmallList();
  EXPECT_EQ(JsonOf(match + " --chooser mine@" + chooser.address() + " --guesser mine@" +
                   guesser.address())["pairings"][0]["by_length"],
            JsonOf(match + " --guesser coverage")["pairings"][0]["by_length"]);
  ExpectRefusal("match --dictionary example --guesser mine@" + guesser.address(), 1,
                "has other words");
}

TEST_F(Bots, AnHonestOnePlaysASpellingList) {
  // The second has a letter that no bundled list has.
  for (const auto& [entry, moves, shown] :
       {std::tuple("ice cream", "i\nc\ne\nr\na\nm\n", "___ _____"),
        {"l'été", "l\né\nt\n", "_'___"}}) {
    const std::string play =
        "play --words " + scratch_.Write("week.txt", entry) + " --layout lines --chooser ";
    const std::vector<json> states = JsonLines(play + Scripted("chooser honest"), moves);
    EXPECT_EQ(states.front()["shown"], shown);
    EXPECT_EQ(states.back()["status"], "won");
    EXPECT_EQ(states.back()["word"], entry);
    ExpectRefusal(play + Scripted("chooser none"), 2,
                  "only an honest chooser can be given its word");
  }
}

TEST_F(Bots, OneThatGivesTheHintsLeavesTheGuideToAService) {
  const json state =
      JsonOf("play --dictionary example --guide --guesser " + Scripted("guesser none"));
  EXPECT_EQ(state["guide"]["e"], 3);
}

}  // namespace
}  // namespace hangman::commands
