// `hangman check`, on bots that are right and on bots with a planted fault.

#include <map>

#include "tests/cli_client/commands/bots.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

class Check : public Bots {
 protected:
  // The checks that a bot did not pass, each with a space after it.
  static std::string FailedBy(const json& bot) {
    std::string failed;
    for (const auto& [name, check] : bot["checks"].items()) {
      if (check["result"] != "pass") failed += name + " ";
    }
    return failed;
  }

  // Compiles the adapter with these classes.
  void Compile(const Arguments& sources) const {
    Arguments command = {"javac", "-d", scratch_.Path("classes"),
                         kExamples + std::string("Adapter.java")};
    command.insert(command.end(), sources.begin(), sources.end());
    const Finished compiled = Process({.command = command}).Wait();
    EXPECT_EQ(compiled.status, 0) << compiled.err;
  }

  std::string Adapted(const std::string& name, const std::string& variant = "plain") const {
    return " '" + variant + "=exec:java -XX:TieredStopAtLevel=1 -Dvariant=" + variant +
           " -Dlist=" + BundledList("scrabble") + " -cp " + scratch_.Path("classes") + " Adapter " +
           name + "'";
  }

  // What the command that repeats a failure prints.
  std::string Repeated(const json& check) const {
    return Process({.command = {"sh", "-c",
                                "PATH=" HANGMAN_BIN_DIR ":$PATH; " + Text(check["command"])},
                    .environment = {"HANGMAN_STATE_DIR=" + scratch_.Path("student")}})
        .Wait()
        .out;
  }
};

TEST_F(Check, TellsATieBreakFromARealDifference) {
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

TEST_F(Check, PrintsTheShortestGameThatDiffers) {
  // The bot's first answer is always right, and no other two guesses show its fault.
  const std::string list = scratch_.Write("list.txt", "ban\nbut\ncan\ndan\nfan\nhag\n");
  EXPECT_THAT(
      Hangman("check --like evil --dictionary " + list + " " + Scripted("chooser late")).out,
      HasSubstr("guess \"an\": it answers -a- (1 word), and evil answers -an (4 words)"));
}

TEST_F(Check, NamesWhatEachBotFails) {
  const json bots =
      Checked("exec:true " + Scripted("chooser false-word") + " " + Scripted("guesser repeat") +
                  " " + Scripted("guesser crash") + " mystery hunter",
              1);
  Arguments failed;
  for (const json& bot : bots) failed.push_back(FailedBy(bot));
  EXPECT_THAT(failed, testing::ElementsAre("start ", "word ", "moves unlisted ", "clock ", "", ""));
  EXPECT_EQ(bots[4]["checks"]["batch"]["result"], "pass");
  EXPECT_THAT(Hangman("check evil exec:true --dictionary example").out,
              testing::ContainsRegex("start +list.*\nevil +ok +ok.*\nexec:true +FAIL +-"));
}

TEST_F(Check, PassesEveryCorrectStudentAndCatchesEveryPlantedBug) {
  Compile({HANGMAN_SOURCE_DIR "/tests/fixtures/StudentChooser.java"});
  const std::map<std::string, std::string> expected = {
      {"random-word", ""},    {"chatty", ""},
      {"spaced", ""},         {"takes-words", ""},
      {"sum", "like"},        {"off-by-one", "like"},
      {"leftovers", "like"},  {"own-list", "list"},
      {"stale-word", "word"}, {"crash", "a letter three times"}};
  std::string command = "check --json --games 60 --dictionary common --start-timeout 1m --like" +
                        Adapted("StudentChooser");
  for (const auto& [variant, fault] : expected) command += Adapted("StudentChooser", variant);
  const Finished run = Hangman(command + " --bot-log " + scratch_.Path("log"));
  std::map<std::string, json> bots;
  const json report = json::parse(run.out);
  for (const json& bot : report["bots"]) bots[bot["bot"]] = bot;
  for (const auto& [variant, fault] : expected) {
    EXPECT_EQ(bots[variant]["passed"], fault.empty()) << bots[variant];
    EXPECT_THAT(variant == "crash" ? ReadFile(scratch_.Path("log")) : FailedBy(bots[variant]),
                HasSubstr(fault))
        << variant;
  }
  EXPECT_EQ(bots["sum"]["checks"]["like"]["result"], "tie");
  EXPECT_THAT(Text(bots["own-list"]["checks"]["list"]["detail"]),
              HasSubstr("ignores the word list"));
  EXPECT_THAT(Text(bots["leftovers"]["checks"]["like"]["detail"]), HasSubstr("from game to game"));
}

TEST_F(Check, TellsTheBuiltInTieRulesApart) {
  const json report = json::parse(Hangman("check --json --dictionary common --games 20 evil "
                                          "evil:fewest evil:rightmost --like evil:fewest")
                                      .out);
  Arguments results;
  for (const json& bot : report["bots"]) results.push_back(bot["checks"]["like"]["result"]);
  EXPECT_THAT(results, testing::ElementsAre("tie", "pass", "tie"));
}

TEST_F(Check, TheAdapterFitsOtherShapesOfClass) {
  Compile({scratch_.Write("Rounds.java",
                          R"(import java.io.*; import java.nio.file.*; import java.util.*;
      class Rounds {
        String word;
        public void startGame(File list, int length) throws IOException {
          word = Files.readAllLines(list.toPath()).stream().filter(w -> w.length() == length).findFirst().get();
        }
        public String getPattern(String helper, char letter) { return ""; }
        public Set<String> makeGuess(char letter) { return Set.of(word); }
      }
      class InOrder {
        public char getGuess(String pattern, Set<Character> guessed) { return (char) ('a' + guessed.size()); }
      })")});
  const json bots = Checked("--start-timeout 1m" + Adapted("Rounds") + Adapted("InOrder"), 0);
  EXPECT_EQ(bots[0]["role"], "chooser");
  EXPECT_EQ(bots[1]["role"], "guesser");
}

TEST_F(Check, GivesACommandThatShowsEachFault) {
  const std::string list = scratch_.Write("my list.txt", "ban\nbut\ncan\ndan\nfan\nhag\n");
  const auto like = [&](const std::string& arguments) {
    return json::parse(Hangman("check --json --dictionary '" + list + "' " + arguments)
                           .out)["bots"][0]["checks"]["like"];
  };
  EXPECT_THAT(Repeated(like(Scripted("chooser late") + " --like evil")),
              testing::AllOf(HasSubstr("-a-"), HasSubstr("no \"n\"")));
  const json guess = like(Scripted("guesser no-list") + " --like " + Scripted("guesser none"));
  EXPECT_THAT(Text(guess["detail"]), HasSubstr("it guesses \"e\""));
  EXPECT_THAT(Repeated(guess), HasSubstr("\"e\""));
}

TEST_F(Check, AGuesserMayDoWithoutTheListUnlessThatMakesItDiffer) {
  const std::string bot = Scripted("guesser no-list");
  EXPECT_THAT(Text(Checked(bot, 0)[0]["checks"]["list"]["detail"]), HasSubstr("ignores"));
  EXPECT_EQ(FailedBy(Checked(bot + " --like frequency", 1)[0]), "like list ");
}

TEST_F(Check, PrintsAVerdictWhileAnotherBotIsStillAtWork) {
  Process run(Command("check --dictionary example --jobs 2 --move-timeout 5m " +
                      Scripted("chooser stall") + " quick=evil"));
  WaitUntil("the second bot has its verdict", [&] { return run.out() == "ok    quick\n"; });
  EXPECT_TRUE(run.Running());
}

TEST_F(Check, WritesGradescopesResultsOverNothingElse) {
  const std::string results = scratch_.Path("results.json");
  Checked(Scripted("chooser none") + " --gradescope " + results, 0);
  Checked(Scripted("chooser ties") + " --like evil --gradescope " + results, 1);
  const json tests = json::parse(ReadFile(results))["tests"];
  EXPECT_EQ(tests.front(), (json{{"name", "start: starts"},
                                 {"score", 1},
                                 {"max_score", 1},
                                 {"status", "passed"},
                                 {"output", ""}}));
  EXPECT_EQ(tests.back()["score"], 0);
  EXPECT_THAT(Text(tests.back()["output"]), HasSubstr("hangman play"));
  Checked(Scripted("chooser crash") + " --like evil --gradescope " + results, 1);
  int points = 0;
  const json crashed = json::parse(ReadFile(results));
  for (const json& test : crashed["tests"]) points += test["score"].get<int>();
  EXPECT_EQ(points, 2);
  EXPECT_THAT(Text(crashed["tests"].back()["output"]), HasSubstr("not finished"));
  const std::string other = scratch_.Write("grades.json", "[1]");
  EXPECT_NE(Hangman("check evil --gradescope " + other).status, 0);
  EXPECT_EQ(ReadFile(other), "[1]");
}

TEST_F(Check, BlamesNoStudentForABrokenReference) {
  ExpectRefusal("check evil --dictionary example --like " + Scripted("chooser crash"), 1,
                "nobody can be compared with");
  ExpectRefusal("check evil --dictionary example --like " + Scripted("chooser coin"), 1,
                "uses chance");
  ExpectRefusal("check evil --dictionary example --like psychic", 2, "unknown chooser");
}

}  // namespace
}  // namespace hangman::commands
