#include "tests/support/programs.h"
#include "tests/support/reference.h"
#include "tests/support/words.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

using Match = ProgramTest;

// The misses of the reference's `frequency`, summed over every word, and how many it loses.
void PlayEveryWord(const Words& candidates, const std::string& pattern, const std::string& guessed,
                   int misses, int& total_misses, int& lost) {
  const int words = static_cast<int>(candidates.size());
  if (misses == 6 || pattern.find('-') == std::string::npos) {
    total_misses += misses * words;
    lost += misses == 6 ? words : 0;
    return;
  }
  const char letter = reference::Frequency(candidates, guessed);
  for (const auto& [shown, family] : reference::Families(candidates, pattern, letter)) {
    PlayEveryWord(family, shown, guessed + letter, misses + (shown == pattern ? 1 : 0),
                  total_misses, lost);
  }
}

TEST_F(Match, AllWordsGivesTheTotalsOfTheReference) {
  const Words words = WordsIn(BundledList("common"), 5);  // Several batches.
  int misses = 0;
  int lost = 0;
  PlayEveryWord(words, "-----", "", 0, misses, lost);

  const json pairing = JsonOf(
      "match --chooser random --guesser frequency --all-words --length 5 --dictionary common")
      ["pairings"][0];
  EXPECT_EQ(pairing["games"], words.size());
  EXPECT_EQ(pairing["chooser_wins"], lost);
  EXPECT_EQ(pairing["guesser_wins"], words.size() - lost);
  EXPECT_EQ(pairing["forfeits"], 0);
  EXPECT_DOUBLE_EQ(pairing["mean_misses"], misses / static_cast<double>(words.size()));
  EXPECT_EQ(pairing["by_length"][0]["length"], 5);
  EXPECT_EQ(pairing["by_length"][0]["guesser_wins"], pairing["guesser_wins"]);
}

TEST_F(Match, PlaysEveryPairingAndThoseWithoutChanceOnceALength) {
  const json pairings = JsonOf(
      "match --chooser random evil --guesser frequency --guesser coverage --length 7-9 "
      "--dictionary common")["pairings"];
  Arguments played;
  for (const json& pairing : pairings) {
    played.push_back(json{pairing["chooser"], pairing["guesser"], pairing["games"]}.dump());
  }
  EXPECT_THAT(played, testing::ElementsAre(
                          R"(["random","frequency",1000])", R"(["random","coverage",1000])",
                          R"(["evil","frequency",3])", R"(["evil","coverage",3])"));
}

TEST_F(Match, ThePrintedSeedRepeatsIt) {
  const std::string command = "match --guesser frequency --games 300 --dictionary common";
  const json first = JsonOf(command);
  EXPECT_EQ(JsonOf(command + " --seed " + first["seed"].dump())["pairings"][0]["by_length"],
            first["pairings"][0]["by_length"]);
  EXPECT_NE(JsonOf(command + " --seed 1")["pairings"][0]["by_length"],
            JsonOf(command + " --seed 2")["pairings"][0]["by_length"]);
}

TEST_F(Match, ShowsATable) {
  const Finished run =
      Hangman("match --guesser frequency --all-words --dictionary example --misses 1 --seed 7");
  EXPECT_THAT(run.out, HasSubstr("seed 7"));
  EXPECT_THAT(run.out, HasSubstr("random against frequency"));
  // "e" loses ally, cool and good; then "b" loses flew.
  EXPECT_THAT(run.out, testing::ContainsRegex("\n +4 +9 +5 +55.6%"));
}

TEST_F(Match, GivesIntervalsOnlyWithChanceAndMissesNeededOnlyWithout) {
  const std::string list = scratch_.Write("list.txt", "bat\ncat\nfat\nhat\nmat\ncool\ngood\n");
  const std::string match =
      "match --chooser random evil --guesser coverage --misses 2 --dictionary " + list;
  const json pairings = JsonOf(match)["pairings"];
  EXPECT_LT(pairings[0]["win_rate_low"], pairings[0]["win_rate"]);
  EXPECT_GT(pairings[0]["win_rate_high"], pairings[0]["win_rate"]);
  EXPECT_EQ(pairings[0]["misses_needed"], nullptr);
  EXPECT_EQ(pairings[0]["hardest_words"][0], (json{{"word", "fat"}, {"misses", 2}}));
  EXPECT_GT(pairings[0]["latency"]["guesser"]["mean_ms"], 0);

  EXPECT_EQ(pairings[1]["win_rate_low"], nullptr);
  EXPECT_EQ(pairings[1]["by_length"][0]["mean_misses"], 2);
  EXPECT_EQ(pairings[1]["by_length"][0]["misses_needed"], 4);
  EXPECT_EQ(pairings[1]["misses_needed"], 5);
  EXPECT_THAT(Hangman(match + " --by-length").out,
              testing::ContainsRegex("\nevil +2 +1 +50.0% +5\n.*3 +chooser +4 +#+\n"));
  EXPECT_EQ(JsonOf(match + " --games 50")["pairings"][1]["win_rate_low"], nullptr);
}

TEST_F(Match, ComparesGuessersOnTheSameGames) {
  const json report = JsonOf(
      "match --chooser hard --guesser coverage coverage perfect --games 400 "
      "--length 4 --dictionary common --seed 1");
  const json& comparisons = report["comparisons"];
  ASSERT_EQ(comparisons.size(), 3);
  EXPECT_EQ(comparisons[0]["only_first"], 0);
  EXPECT_EQ(comparisons[0]["significant"], false);
  EXPECT_EQ(comparisons[1]["only_second"].get<int>() - comparisons[1]["only_first"].get<int>(),
            report["pairings"][2]["guesser_wins"].get<int>() -
                report["pairings"][0]["guesser_wins"].get<int>());
  EXPECT_EQ(comparisons[1]["significant"], true);
}

TEST_F(Match, PlaysGivenWordsThatNoListHolds) {
  const std::string match = "match --dictionary example --misses 26 --guesser frequency --words ";
  const json pairing = JsonOf(match + scratch_.Write("mine.txt", "Zzz\ncool\n"))["pairings"][0];
  EXPECT_EQ(pairing["guesser_wins"], 2);
  EXPECT_EQ(pairing["hardest_words"][0], (json{{"word", "zzz"}, {"misses", 25}}));
  ExpectRefusal(match + scratch_.Path("mine.txt") + " --chooser mystery", 2, "honest");
  ExpectRefusal(match + scratch_.Write("other.txt", "café\n"), 2, "\"café\" cannot be played");
}

TEST_F(Match, LetsGuessersUseAnotherListOnlyIfAsked) {
  const ServiceProcess guesser("guesser", scratch_,
                               {"--dictionary", "example=" + scratch_.Write("x.txt", "cool\n")});
  const std::string match =
      "match --dictionary example --all-words --misses 1 --guesser frequency@" + guesser.address();
  ExpectRefusal(match, 1, "--guesser-dictionary");
  EXPECT_EQ(JsonOf(match + " --guesser-dictionary example")["pairings"][0]["guesser_wins"], 1);
}

TEST_F(Match, CanBeWatchedAndWrittenAsCsv) {
  const std::string match =
      "match --dictionary example --chooser evil --guesser frequency --seed 3";
  EXPECT_THAT(Hangman(match + " --watch").out,
              testing::StartsWith("evil against frequency, game 1\n"
                                  "  e miss  ----  5 misses left\n"
                                  "  o hit   -oo-  5 misses left\n"
                                  "  c miss  -oo-  4 misses left\n"));
  EXPECT_EQ(Hangman(match + " --csv").out,
            "seed,chooser,guesser,length,games,guesser_wins,chooser_wins,forfeits,mean_misses,"
            "win_rate,win_rate_low,win_rate_high,misses_needed\n"
            "3,evil,frequency,4,1,1,0,0,2.0,1.0,,,2\n"
            "3,evil,frequency,all,1,1,0,0,2.0,1.0,,,2\n");
}

TEST_F(Match, RefusesWrongUsage) {
  const std::string match = "match --dictionary example ";
  ExpectRefusal(match + "--chooser evil --all-words", 2, "honest chooser");
  ExpectRefusal(match + "--games 5 --all-words", 2, "--games");
  ExpectRefusal(match + "--resume", 2, "--journal");
  ExpectRefusal(match + "--move-timeout soon", 2, "--move-timeout");
  ExpectRefusal(match + "--chooser lookahead:9", 2, "valid: 1-6");
  ExpectRefusal(match + "--games 0", 2, "--games");
  ExpectRefusal(match + "--length 8-5", 2, "--length");
  ExpectRefusal(match + "--length 5-8", 2, "no words of 5-8 letters");
  ExpectRefusal(match + "--guesser frequency psychic", 2, "unknown guesser \"psychic\"");
}

}  // namespace
}  // namespace hangman::commands
