#include "tests/reference/reference.h"
#include "tests/support/programs.h"
#include "tests/support/words.h"

namespace hangman {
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

TEST_F(Match, RefusesWrongUsage) {
  const std::string match = "match --dictionary example ";
  ExpectRefusal(match + "--chooser evil --all-words", 2, "honest chooser");
  ExpectRefusal(match + "--games 5 --all-words", 2, "--games");
  ExpectRefusal(match + "--games 0", 2, "--games");
  ExpectRefusal(match + "--length 8-5", 2, "--length");
  ExpectRefusal(match + "--length 5-8", 2, "no words of 5-8 letters");
  ExpectRefusal(match + "--guesser frequency psychic", 2, "unknown guesser \"psychic\"");
}

}  // namespace
}  // namespace hangman
