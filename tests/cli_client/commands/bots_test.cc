// Other people's programs: the manual's examples, and one that misbehaves on request.

#include <csignal>
#include <filesystem>

#include "absl/strings/str_split.h"
#include "tests/support/programs.h"
#include "tests/support/words.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

constexpr const char* kExamples = HANGMAN_SOURCE_DIR "/docs/examples/";

class Bots : public ProgramTest {
 protected:
  static std::string Scripted(const std::string& arguments) {
    return "'exec:/usr/bin/python3 \"" HANGMAN_SOURCE_DIR "/tests/fixtures/scripted_bot.py\" " +
           arguments + "'";
  }

  static std::string Java(const std::string& name) {
    return "'exec:java \"" + (kExamples + name) + ".java\"'";
  }

  // A few hundred real words.
  std::string SmallList() const {
    std::string text;
    for (int i = 0; const std::string& word : WordsIn(BundledList("common"))) {
      if (word.size() >= 3 && word.size() <= 4 && ++i % 6 == 0) text += word + "\n";
    }
    return scratch_.Write("small.txt", text);
  }

  json Checked(const std::string& arguments, int status) const {
    const Finished run = Hangman("check --json --dictionary " + SmallList() + " " + arguments);
    EXPECT_EQ(run.status, status) << run.out << run.err;
    return json::parse(run.out)["bots"];
  }

  // Expects that both games of a match end so, and returns the first.
  json ForfeitOf(const std::string& role, const std::string& fault,
                 const std::string& ending) const {
    const json pairing = JsonOf("match --dictionary example --games 2 --misses 26 --move-timeout " +
                                std::string(ending == "timeout" ? "1s" : "60s") + " --" + role +
                                " " + Scripted(role + " " + fault))["pairings"][0];
    EXPECT_EQ(pairing["endings"][ending], 2) << fault << ": " << pairing;
    EXPECT_EQ(pairing["forfeits"], 2);
    EXPECT_EQ(pairing["mean_misses"], nullptr);
    EXPECT_EQ(pairing["first_forfeits"][0]["loser"], role);
    return pairing["first_forfeits"][0];
  }
};

std::string Text(const json& value) { return value.get<std::string>(); }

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

TEST_F(Bots, CheckTellsATieBreakFromARealDifference) {
  const json choosers = Checked(Scripted("chooser none") + " " + Scripted("chooser ties") + " " +
                                    Scripted("chooser late") + " --like evil",
                                1);
  EXPECT_EQ(choosers[0]["passed"], true);  // Though its final word is not the textbook's.
  EXPECT_EQ(choosers[1]["checks"]["like"]["result"], "tie");
  EXPECT_EQ(choosers[2]["checks"]["moves"]["result"], "pass");
  EXPECT_EQ(choosers[2]["checks"]["like"]["result"], "fail");

  const json guessers = Checked(Scripted("guesser ties") + " coverage --like frequency", 1);
  EXPECT_THAT(Text(guessers[0]["checks"]["like"]["detail"]), HasSubstr("only a tie-break"));
  EXPECT_EQ(guessers[1]["checks"]["like"]["result"], "fail");
}

TEST_F(Bots, CheckPrintsTheShortestGameThatDiffers) {
  // The bot's first answer is always right, and no other two guesses show its fault.
  const std::string list = scratch_.Write("list.txt", "ban\nbut\ncan\ndan\nfan\nhag\n");
  EXPECT_THAT(
      Hangman("check --like evil --dictionary " + list + " " + Scripted("chooser late")).out,
      HasSubstr("guess \"an\": it answers -a- (1 word), and evil answers -an (4 words)"));
}

TEST_F(Bots, CheckNamesWhatEachBotFails) {
  const json bots =
      Checked("exec:true " + Scripted("chooser false-word") + " " + Scripted("guesser repeat") +
                  " " + Scripted("guesser crash") + " mystery hunter",
              1);
  Arguments failed;
  for (const json& bot : bots) {
    failed.emplace_back();
    for (const auto& [name, check] : bot["checks"].items()) {
      if (check["result"] != "pass") failed.back() += name + " ";
    }
  }
  EXPECT_THAT(failed, testing::ElementsAre("start ", "word ", "moves unlisted ", "clock ", "", ""));
  EXPECT_EQ(bots[4]["checks"]["batch"]["result"], "pass");
  EXPECT_THAT(Hangman("check evil exec:true --dictionary example").out,
              testing::ContainsRegex("start +list.*\nevil +ok +ok.*\nexec:true +FAIL +-"));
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
