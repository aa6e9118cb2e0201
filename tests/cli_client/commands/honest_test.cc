#include "absl/strings/str_cat.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Honest : public ProgramTest {
 protected:
  std::string file_ = scratch_.Write(
      "rhymes.csv", "word,weight\nbat,0.5\ncat,4\nfat,1\nhat,2\ndog,1\ncool,1\ngood,1\n");
  std::string rhymes_ = " --misses 2 --dictionary " + file_;
};

TEST_F(Honest, SolveGivesTheFewestWordsOrTheLeastWeightLost) {
  EXPECT_EQ(JsonOf("solve --against random" + rhymes_)["lengths"][0],
            json::parse(R"({"length": 3, "words": 5, "lost": 2, "win_rate": 0.6,
      "letter": "a", "proven": true, "lower_bound": 2, "upper_bound": 2})"));
  EXPECT_EQ(JsonOf("solve --against familiar" + rhymes_)["lengths"][0]["lost"], 1.5);
  EXPECT_EQ(
      JsonOf("solve --against random --pattern -at --guessed b" + rhymes_)["lengths"][0]["lost"],
      2);
  EXPECT_THAT(Hangman("solve --against random" + rhymes_).out,
              HasSubstr("loses 2 of 7 words, and wins 71.43%."));
  ExpectRefusal("solve --against kind", 2, "not perfect, random, familiar or nash");
  ExpectRefusal("solve --misses 3", 2, "need --against");
  ExpectRefusal("solve --against random --pattern -at --guessed bc" + rhymes_, 2,
                "that game is lost");
}

TEST_F(Honest, WeightsThatAreFarApartAreNeverRoundedIntoAFalseProof) {
  const std::string solve =
      "solve --against familiar --misses 1 --dictionary " +
      scratch_.Write("far.csv", "word,weight\nthe,1e15\ncat,1\nbat,1\nmat,1\nrat,3\n");
  const json part = JsonOf(solve + " --pattern=-at")["lengths"][0];
  EXPECT_EQ(part["lost"], 3);
  EXPECT_EQ(part["letter"], "r");
  const json whole = JsonOf(solve)["lengths"][0];
  EXPECT_EQ(whole["proven"], false);
  EXPECT_LE(whole["lower_bound"], 3);
  EXPECT_GE(whole["upper_bound"], 3);
}

TEST_F(Honest, SolveGivesTheEquilibriumAndTheWordsToPick) {
  const json row = JsonOf("solve --against nash" + rhymes_)["lengths"][0];
  EXPECT_LE(row["win_rate_low"], 0.5 + 1e-9);
  EXPECT_GE(row["win_rate_high"], 0.5 - 1e-9);
  ASSERT_GE(row["picks"].size(), 4);
  EXPECT_NEAR(row["picks"][3]["chance"], 0.25, 0.01);
  EXPECT_THAT(Hangman("solve --against nash" + rhymes_).out,
              ContainsRegex("3 +5 +[0-9.]+-50.[0-9]+% +[bcfh]at 25"));
  // The mix of a length that is never lost takes several messages.
  const json sure = JsonOf("solve --against nash --dictionary common --length 9")["lengths"][0];
  EXPECT_EQ(sure["win_rate_low"], 1);
  EXPECT_EQ(sure["picks"].size(), sure["words"]);
}

TEST_F(Honest, ALimitGivesBoundsAndNamesTheFlagThatHelps) {
  for (const auto& [flag, value] :
       {std::pair("--search-work", "1"), {"--search-memory", "1"}, {"--time-limit", "1ms"}}) {
    const std::string solve =
        absl::StrCat("solve --dictionary common --length 6 ", flag, " ", value);
    const json row = JsonOf(solve + " --against random")["lengths"][0];
    EXPECT_EQ(row["proven"], false);
    EXPECT_LE(row["lower_bound"], 457);
    EXPECT_GE(row["upper_bound"], 457);
    const Finished nash = Hangman(solve + " --against nash --json");
    EXPECT_THAT(nash.err, HasSubstr(std::string("raise ") + flag));
    EXPECT_LE(json::parse(nash.out)["lengths"][0]["win_rate_low"], 0.4968);
    EXPECT_GE(json::parse(nash.out)["lengths"][0]["win_rate_high"], 0.4959);
  }
  EXPECT_THAT(Hangman("solve --length 3 --search-memory 1").err,
              testing::EndsWith("raise --search-memory\n"));
}

TEST_F(Honest, OptimalLosesWhatSolveSaysWithOrWithoutAFile) {
  const std::string match = "match --all-words --guesser optimal:random --length 4 --dictionary ";
  EXPECT_EQ(JsonOf(match + "common")["pairings"][0]["guesser_wins"], 1858 - 784);
  EXPECT_EQ(JsonOf(match + HANGMAN_SOURCE_DIR "/data/common.txt")["pairings"][0]["guesser_wins"],
            1858 - 784);
}

TEST_F(Honest, NashPlaysAtItsValueThroughTheServices) {
  const ServiceProcess chooser("chooser", scratch_);
  const ServiceProcess guesser("guesser", scratch_);
  const json pairing = JsonOf(
      absl::StrCat("match --dictionary common --length 8 --games 2000 --seed 1 --chooser nash@",
                   chooser.address(), " --guesser nash@", guesser.address()))["pairings"][0];
  EXPECT_NEAR(pairing["guesser_wins"], 1500, 60);
}

TEST_F(Honest, ASavedSolutionServesItsOwnListAndNoOther) {
  const std::string saved = scratch_.Path("saved.solution");
  const std::string game = " --dictionary common --length 8 --misses 5";
  const std::string match = "match --chooser nash --guesser nash --games 10" + game;
  EXPECT_THAT(Hangman(match).out, HasSubstr("no solution file covers this list at length 8"));
  JsonOf("solve --against nash --gap 30 --save " + saved + game);
  EXPECT_EQ(JsonOf(match + " --solution " + saved)["pairings"][0]["forfeits"], 0);
  const ServiceProcess guesser("guesser", scratch_, {"--solution", saved});
  EXPECT_EQ(JsonOf("hint -------- --misses-left 5 --dictionary common --guesser nash@" +
                   guesser.address())["candidates"],
            6490);

  ExpectRefusal("solve --against nash --save " + saved + game, 1, "File exists");
  ExpectRefusal("hint --- --guesser nash --dictionary " + file_ + " --solution " + saved, 1,
                "has other words");
  ExpectRefusal("match --guesser optimal --solution " + saved + rhymes_, 1, "has other words");
  ExpectRefusal("hint --- --solution " + file_, 1, "other kind of file");
  const std::string weighted = scratch_.Path("weighted.solution");
  JsonOf("solve --against familiar --save " + weighted + rhymes_);
  ExpectRefusal("hint --- --guesser optimal --solution " + weighted + " --dictionary " +
                    scratch_.Write("plain.txt", "bat\ncat\nfat\nhat\ndog\ncool\ngood\n"),
                1, "with other weights");
  const std::string service = HANGMAN_BIN_DIR "/hangman-guesser";
  EXPECT_THAT(Process({.command = {service, "--listen", "127.0.0.1:0", "--store",
                                   "sqlite::memory:", "--solution", weighted}})
                  .Wait()
                  .err,
              HasSubstr("is for another list"));
}

TEST_F(Honest, HintGivesEachLettersChanceOfWinningAndSaysIfItIsExact) {
  const json letters =
      JsonOf("hint -at --misses-left 2 --guesser optimal --dictionary " + file_)["letters"];
  EXPECT_EQ(letters[0]["letter"], "c");
  EXPECT_DOUBLE_EQ(letters[0]["win_chance"], 6 / 7.5);
  EXPECT_EQ(letters[1]["letter"], "b");
  EXPECT_DOUBLE_EQ(letters[1]["win_chance"], 4.5 / 7.5);
  EXPECT_THAT(Hangman("hint ---- --dictionary common").out,
              testing::AllOf(HasSubstr("at least"), HasSubstr("--exact")));
  EXPECT_THAT(Hangman("hint ---- --dictionary common --exact").out,
              testing::AllOf(HasSubstr(" 76.8%"), HasSubstr("These are exact.")));
}

TEST_F(Honest, ReviewTellsBadPlayFromBadLuck) {
  // A needless miss leaves one try among four rhymes.
  const std::vector<json> game = JsonLines("play --length 3 --seed 1 --misses 2 --dictionary " +
                                               scratch_.Write("r.txt", "bat\ncat\nfat\nhat\n"),
                                           "z\nb\nc\na\nt\n");
  const json review = JsonOf("review");
  EXPECT_EQ(review["win_chance"], 0.5);
  EXPECT_EQ(review["moves"][0]["cost"], 0.25);
  EXPECT_EQ(review["moves"][0]["luck"], 0);
  EXPECT_EQ(review["moves"][1]["cost"], 0);
  EXPECT_EQ(review["moves"][1]["luck"], game.back()["word"] == "bat" ? 0.75 : -0.25);
  EXPECT_THAT(Hangman("review").out,
              HasSubstr(R"(Move 1 cost the most: "b" was a better guess than "z".)"));
  EXPECT_THAT(Hangman("review --full").out, testing::ContainsRegex("1 +z +50.0% +-25.0 +0 +b"));
}

}  // namespace

}  // namespace hangman::commands
