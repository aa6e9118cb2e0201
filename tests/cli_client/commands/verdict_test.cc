// What a match concludes, and how it says so.

#include "tests/support/browser.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Verdict = ProgramTest;

constexpr const char* kShortWords = "match --dictionary common --length 4 --seed 1 ";

TEST_F(Verdict, ComesFirstAndUsesThePlayersNames) {
  const std::string match = kShortWords + std::string("--chooser hard --games 400 --guesser ");
  EXPECT_THAT(Hangman(match + "old=coverage new=perfect").out,
              StartsWith("Against hard, new is better than old. In 400 games it won"));
  EXPECT_THAT(Hangman(match + "a=coverage b=coverage").out,
              StartsWith("Against hard, this match does not show that a wins more than b."));
  EXPECT_THAT(Hangman(kShortWords + std::string("--chooser random hard --guesser coverage")).out,
              StartsWith("Against coverage, hard is better than random."));
  ExpectRefusal(match + "a=coverage a=perfect", 2, "two players have the name");
}

TEST_F(Verdict, ComparesMissesAndCorrectsForManyComparisons) {
  const json report =
      JsonOf(kShortWords + std::string("--games 400 --guesser frequency coverage likely"));
  double least = 1;
  double least_adjusted = 1;
  for (const json& comparison : report["comparisons"]) {
    least = std::min<double>(least, comparison["p_value"]);
    least_adjusted = std::min<double>(least_adjusted, comparison["p_adjusted"]);
  }
  EXPECT_DOUBLE_EQ(least_adjusted, std::min(1.0, 3 * least));
  EXPECT_NEAR(report["comparisons"][1]["misses"]["difference"],
              report["pairings"][0]["mean_misses"].get<double>() -
                  report["pairings"][2]["mean_misses"].get<double>(),
              1e-9);
}

TEST_F(Verdict, UntilDecidedStopsEarlyOnlyIfOneIsBetter) {
  const std::string match =
      kShortWords + std::string("--chooser hard --until-decided --games 2000 --guesser coverage ");
  const std::string journal = " --journal " + scratch_.Path("run.jsonl");
  const json unequal = JsonOf(match + "perfect" + journal);
  EXPECT_EQ(unequal["decided"], true);
  EXPECT_LT(unequal["pairings"][0]["games"], 500);
  EXPECT_EQ(JsonOf(match + "perfect --resume" + journal)["comparisons"], unequal["comparisons"]);
  const json equal = JsonOf(match + "coverage");
  EXPECT_EQ(equal["decided"], false);
  EXPECT_EQ(equal["pairings"][0]["games"], 2000);
  ExpectRefusal(match, 2, "two guessers");
}

TEST_F(Verdict, ComparesAPlayerWithoutChanceOnTheSameGamesOrSaysHow) {
  const std::string match = kShortWords + std::string("--chooser random evil --guesser frequency");
  EXPECT_THAT(Hangman(match).out, HasSubstr("--games N"));
  EXPECT_THAT(Hangman(match + " --games 50").out,
              StartsWith("Against frequency, evil is better than random."));
  EXPECT_EQ(JsonOf(match + " --until-decided")["decided"], true);
}

TEST_F(Verdict, AnIntervalLeavesOutZeroWhenItsDifferenceIsSignificant) {
  const json regret = JsonOf(
      kShortWords +
      std::string(
          "--games 50 --regret --guesser likely optimal:random"))["comparisons"][0]["regret"];
  EXPECT_EQ(regret["significant"], true);
  EXPECT_GT(regret["low"], 0);
}

TEST_F(Verdict, RegretsAddUpToTheWordsThatOptimalWinsMore) {
  const json pairings = JsonOf(
      "match --dictionary common --length 3 --all-words --regret --guesser optimal:random "
      "frequency "
      "likely")["pairings"];
  EXPECT_EQ(pairings[0]["regret"], 0);
  for (const json& pairing : {pairings[1], pairings[2]}) {
    const int fewer = pairings[0]["guesser_wins"].get<int>() - pairing["guesser_wins"].get<int>();
    EXPECT_GT(fewer, 0);
    EXPECT_NEAR(pairing["regret"].get<double>() * pairing["games"].get<double>(), fewer, 1e-6);
  }
}

TEST_F(Verdict, NamesTheWorstMoveAndTheBetterLetter) {
  // With one miss, only the first letter counts. "o" is the commonest, but fewer words have it than
  // have "a".
  const std::string list = scratch_.Write("list.txt", "ooo\noox\nabc\ndae\nfga\n");
  const std::string match = "match --regret --misses 1 --guesser frequency --dictionary " + list;
  const json worst = JsonOf(match + " --all-words")["pairings"][0]["worst_moves"][0];
  EXPECT_EQ(worst["pattern"], "---");
  EXPECT_EQ(worst["letter"], "o");
  EXPECT_EQ(worst["better"], "a");
  EXPECT_NEAR(worst["regret"], 0.2, 1e-9);
  EXPECT_EQ(JsonOf(match + " --chooser evil")["pairings"][0]["regret"], nullptr);
}

TEST_F(Verdict, ThePageShowsItWithPlotsAndKeepsNamesAsText) {
  const std::string page = scratch_.Path("match.html");
  const std::string match =
      kShortWords +
      std::string("--games 50 --guesser <script>x</script>=coverage frequency --html ");
  JsonOf(match + page);
  JsonOf(match + page);  // It replaces a page of its own.
  EXPECT_THAT(
      OpenInBrowser(page),
      testing::AllOf(HasSubstr("<p class=\"verdict\">Against random, "), HasSubstr("</polyline>"),
                     HasSubstr(">&lt;script&gt;x&lt;/script&gt;</text>"),
                     testing::Not(HasSubstr("<script"))));
  const std::string other = scratch_.Write("index.html", "<p>Mine");
  EXPECT_NE(Hangman(match + other).status, 0);
  EXPECT_EQ(ReadFile(other), "<p>Mine");
}

}  // namespace
}  // namespace hangman::commands
