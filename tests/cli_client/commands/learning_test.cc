#include <csignal>

#include "absl/strings/str_cat.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// A length at which `coverage` needs more misses than this, and other lines need fewer.
constexpr const char* kAgainstEvil = " --chooser evil --dictionary common --length 7 --misses 7";

class Learning : public ProgramTest {
 protected:
  int WinsAgainstEvil(const std::string& guesser) const {
    return JsonOf("match --guesser " + guesser + kAgainstEvil)["pairings"][0]["guesser_wins"];
  }

  std::string Export(const std::string& game) const {
    return Hangman("train " + game + " --export").out;
  }
};

TEST_F(Learning, BeatsEvilAfterTrainingAcrossTwoProcessesAndARestart) {
  const std::string train = std::string("train hangman --games 3000 --seed 1") + kAgainstEvil;
  JsonOf(train);
  const std::string learnt_in_one_process = Export("hangman");

  const ServiceProcess chooser("chooser", scratch_);
  const Arguments trainer = {"--chooser", chooser.address()};
  auto guesser = std::make_unique<ServiceProcess>("guesser", scratch_, trainer);
  environment_ = {"HANGMAN_GUESSER=" + guesser->address()};
  EXPECT_EQ(WinsAgainstEvil("frequency"), 0);
  EXPECT_EQ(WinsAgainstEvil("learner"), 0);
  const json curve = JsonOf(train)["curve"];
  EXPECT_GT(curve.back()["wins"], curve.front()["wins"]);
  ExpectRefusal("train hangman --chooser evil@" + chooser.address(), 2, "started with");
  ExpectRefusal("train hangman --chooser kind", 2, "unknown chooser");

  guesser.reset();
  guesser = std::make_unique<ServiceProcess>("guesser", scratch_, trainer);
  environment_ = {"HANGMAN_GUESSER=" + guesser->address()};
  EXPECT_EQ(WinsAgainstEvil("learner"), 1);
  EXPECT_EQ(Export("hangman"), learnt_in_one_process);
  EXPECT_THAT(Hangman("hint ------- --misses-left 7 --dictionary common --guesser learner").out,
              AllOf(HasSubstr("By what it has learnt"), HasSubstr("+")));

  JsonOf("train hangman --reset");
  EXPECT_EQ(WinsAgainstEvil("learner"), 0);
}

TEST_F(Learning, TrainsAgainstEveryChooser) {
  for (const std::string chooser : {"random", "hard", "lookahead:1", "perfect", "mystery"}) {
    EXPECT_EQ(JsonOf("train hangman --games 20 --dictionary example --chooser " + chooser)["games"],
              20);
  }
  EXPECT_THAT(Hangman("train hangman --games 100 --dictionary example").out,
              AllOf(HasSubstr("won against random"), HasSubstr("|####"), HasSubstr("100 games")));
}

TEST_F(Learning, TrainingAgainstChanceHelpsAndSaysHowFarOptimalIs) {
  const std::string games = " --dictionary common --length 4";
  const json standing = JsonOf("train hangman --games 2000 --seed 1" + games)["standing"];
  const json pairings = JsonOf("match --all-words --guesser learner coverage" + games)["pairings"];
  EXPECT_EQ(standing["learner"], pairings[0]["guesser_wins"]);
  EXPECT_EQ(standing["untrained"], pairings[1]["guesser_wins"]);
  EXPECT_GT(standing["learner"], standing["untrained"]);
  EXPECT_EQ(standing["optimal"], 1858 - 784);
}

TEST_F(Learning, TicTacToeTrainsForAsManyGamesAsAreAskedFor) {
  EXPECT_THAT(Hangman("tictactoe", "t 500\nt x\nt1\n").out,
              testing::AllOf(HasSubstr("from 500 games"), HasSubstr("Sorry, \"x\""),
                             HasSubstr("from 501 games")));
}

TEST_F(Learning, KeepsWhatItLearntWhenItIsStopped) {
  Process training(Command("train tictactoe --games 10000000 --json"));
  WaitUntil("something is stored",
            [&] { return !JsonOf("train tictactoe --export")["positions"].empty(); });
  training.Signal(SIGINT);
  const Finished stopped = training.Wait();
  EXPECT_EQ(stopped.status, 0) << stopped.err;
  EXPECT_EQ(json::parse(stopped.out)["stopped"], true);
  EXPECT_EQ(JsonOf("tictactoe --board XX.OO....")["move"], 2);
}

TEST_F(Learning, AMatchNamesTheTableAndChangesItOnlyIfAsked) {
  JsonOf("train hangman --games 50 --dictionary example");
  const std::string before = Export("hangman");
  const std::string journal = scratch_.Path("run.jsonl");
  const std::string match = "match --guesser learner --dictionary example --games 20 --seed 1";
  JsonOf(match + " --journal " + journal);
  EXPECT_EQ(Export("hangman"), before);
  const std::string fingerprint =
      Process({.command = {"sha256sum"}, .input = before.substr(before.find('\n') + 1)})
          .Wait()
          .out.substr(0, 64);
  EXPECT_THAT(ReadFile(journal), HasSubstr("\"learner_fingerprints\":[\"" + fingerprint));

  JsonOf(match + " --learn");
  EXPECT_NE(Export("hangman"), before);
  ExpectRefusal(match + " --resume --journal " + journal, 2, "learner_fingerprints");
  ExpectRefusal("match --dictionary example --learn", 2, "needs the guesser \"learner\"");
}

TEST_F(Learning, APersonsFinishedGameTeachesIt) {
  const std::string choose = "choose --guesser learner --dictionary example --length 4 --misses 1";
  Hangman(choose, "/quit\n");
  Hangman(choose, "no\nelse\n");
  EXPECT_EQ(JsonOf("train hangman --export")["positions"], json::array());
  EXPECT_THAT(Hangman(choose, "no\ncool\n").out, HasSubstr("has learnt"));
  EXPECT_EQ(Export("hangman"), "position\twins\tlosses\tdraws\n9872f898 ---- - 1 e\t8\t34\t8\n");
}

TEST_F(Learning, TicTacToeAnswersABoardOrSaysWhyItIsImpossible) {
  EXPECT_EQ(
      JsonOf("tictactoe --board xoxxoo.x."),
      json::parse(R"({"move": 6, "moves": [{"cell": 6, "score": 1}, {"cell": 8, "score": 1}]})"));
  ExpectRefusal("tictactoe --board XX.......", 2, "2 X and 0 O");
  ExpectRefusal("tictactoe --board XXXOOO...", 2, "both sides have a line");
  ExpectRefusal("tictactoe --board XXXOO.O..", 2, "O moved after X had won");
  ExpectRefusal("tictactoe --board XXXOO....", 2, "X has won");
  ExpectRefusal("tictactoe --board XO", 2, "nine of");
  EXPECT_THAT(Hangman("tictactoe --side o", "5\n9\n").out,
              AllOf(HasSubstr("takes 1 for X"), HasSubstr("X wins")));
}

TEST_F(Learning, AnExportNeverReplacesAFile) {
  const std::string file = scratch_.Path("table.tsv");
  JsonOf("train tictactoe --games 10");
  EXPECT_EQ(Hangman("train tictactoe --export " + file).status, 0);
  EXPECT_EQ(ReadFile(file), Export("tictactoe"));
  ExpectRefusal("train tictactoe --export " + file, 1, "File exists");
  ExpectRefusal("train tictactoe --reset --games 5", 2, "only one of");
  ExpectRefusal("train chess", 2, "neither hangman nor tictactoe");
}

TEST_F(Learning, OnlyTheTextbookGuessersGoOnAlphabeticallyWithoutACandidate) {
  const std::string hint =
      "hint q-- --guessed a --dictionary " + scratch_.Write("q.txt", "quit\nquiz\nquip\nquest\n");
  for (const std::string guesser : {"perfect", "hunter", "learner"}) {
    const json advice = JsonOf(absl::StrCat(hint, " --guesser ", guesser));
    EXPECT_EQ(advice["letter"], "u") << guesser;
    EXPECT_EQ(advice["turned_to"], "ngram") << guesser;
  }
  for (const std::string guesser : {"frequency", "coverage"}) {
    EXPECT_EQ(JsonOf(absl::StrCat(hint, " --guesser ", guesser))["letter"], "b") << guesser;
  }
  EXPECT_THAT(Hangman(hint + " --guesser perfect").out, HasSubstr("perfect turned to ngram"));
}

}  // namespace
}  // namespace hangman::commands
