#include <set>

#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Solving : public ProgramTest {
 protected:
  // Three letters: "bat" to "hat" force three misses. Four letters: one.
  std::string list_ =
      " --dictionary " + scratch_.Write("list.txt", "bat\ncat\nfat\nhat\ndog\ncool\ngood\n");
};

TEST_F(Solving, GivesEachLengthOrOnePosition) {
  const json rows = JsonOf("solve --threads 2" + list_)["lengths"];
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0]["length"], 3);
  EXPECT_EQ(rows[0]["words"], 5);
  EXPECT_EQ(rows[0]["forced_misses"], 3);
  EXPECT_EQ(rows[0]["letter"], "a");
  EXPECT_EQ(rows[0]["proven"], true);
  EXPECT_EQ(rows[1]["forced_misses"], 1);
  EXPECT_THAT(Hangman("solve --length 4" + list_).out,
              ContainsRegex("Proven\n +4 +2 +1 +o +yes\n$"));
  EXPECT_EQ(JsonOf("solve --pattern -at --guessed b" + list_)["lengths"][0]["forced_misses"], 2);
}

TEST_F(Solving, GivesBoundsAndNoProofPastALimit) {
  for (const std::string limit : {"--search-work 1", "--search-memory 1"}) {
    const json row = JsonOf("solve --length 3 " + limit)["lengths"][0];
    EXPECT_EQ(row["proven"], false);
    EXPECT_LE(row["lower_bound"], 17);
    EXPECT_GE(row["upper_bound"], 17);
  }
  const Finished run = Hangman("solve --length 3 --search-work 1");
  EXPECT_THAT(run.out, ContainsRegex("[0-9]+-[0-9]+ +[a-z] +no"));
  EXPECT_THAT(run.err, HasSubstr("--search-work"));
}

TEST_F(Solving, AChooserPastItsLimitSaysSoInAGameAndInAMatch) {
  const std::string flags = " --chooser perfect --length 8 --dictionary common --search-memory 1";
  EXPECT_EQ(JsonLines("play" + flags, "e\n").at(1)["limit_reached"], true);
  EXPECT_THAT(Hangman("play --misses 6 --show-count" + flags, "e\n").out,
              HasSubstr("hit its limit"));
  EXPECT_GT(JsonOf("match --guesser coverage" + flags)["pairings"][0]["limited_moves"], 0);
}

TEST_F(Solving, RefusesBadInput) {
  ExpectRefusal("solve --length 9" + list_, 2, "lengths: 3-4");
  ExpectRefusal("solve --pattern z--" + list_, 2, "no word of");
  ExpectRefusal("solve --pattern cat" + list_, 2, "no hidden letter");
  ExpectRefusal("solve --pattern --- --length 3" + list_, 2, "either");
  ExpectRefusal("solve --threads 0" + list_, 2, "--threads");
}

TEST_F(Solving, AHintIsProvenOnlyIfItForcesAWin) {
  EXPECT_EQ(JsonOf("hint --- --guesser perfect --misses-left 4" + list_)["proven"], true);
  const json lost = JsonOf("hint --- --guesser perfect --misses-left 3" + list_);
  EXPECT_EQ(lost["proven"], false);
  EXPECT_EQ(lost["forced_win"], false);
}

TEST_F(Solving, AReviewFindsTheMoveThatThrewTheWinAway) {
  ExpectRefusal("review", 1, "no game has been finished");
  JsonLines("play --chooser perfect --length 3 --misses 4" + list_, "a\nz\nb\nc\nf\n");
  const json review = JsonOf("review");
  EXPECT_EQ(review["word"], "hat");
  EXPECT_EQ(review["thrown_away_at"], 2);
  ASSERT_EQ(review["moves"].size(), 5);
  EXPECT_EQ(review["moves"][1]["candidates"], 4);
  EXPECT_EQ(review["moves"][1]["forced_misses"], 3);
  EXPECT_EQ(review["moves"][1]["best_letter"], "t");
  EXPECT_EQ(review["moves"][2]["word_before"], "bat");
  EXPECT_EQ(review["moves"][2]["word_after"], "cat");
  EXPECT_EQ(JsonOf("review " + review["game"].get<std::string>() + list_), review);
}

TEST_F(Solving, AReviewIsOfferedAfterAGameButNotDuringOne) {
  const std::string play = "play --length 3 --misses 4 --no-show-count --chooser ";
  EXPECT_THAT(
      Hangman(play + "evil" + list_, "a\nb\n/resign\nr\nn\n").out,
      ContainsRegex("given up, but .* sure of a win.*Word moved to.*b miss +yes +cat.*Play again"));
  EXPECT_THAT(Hangman(play + "random" + list_, "a\n/resign\nr\n").out,
              testing::Not(HasSubstr("moved")));
  const std::string open = JsonLines(play + "random" + list_).at(0)["game"];
  ExpectRefusal("review " + open + list_, 1, "not over");
}

TEST_F(Solving, ANoteOfFormatVersionOneStillNamesTheLastGame) {
  scratch_.Write("client/last-game.json",
                 ReadFile(HANGMAN_SOURCE_DIR "/tests/fixtures/last-game-v1.json"));
  ExpectRefusal("review", 1, "no game has the id \"00112233445566778899aabbccddeeff\"");
  scratch_.Write("client/last-game.json", R"({"version": 2})");
  ExpectRefusal("review", 1, "newer release");
}

TEST_F(Solving, MysteryTellsWhatItWasOnlyAtTheEnd) {
  std::set<std::string> kinds;
  for (int seed = 0; seed < 8; ++seed) {
    const auto lines =
        JsonLines("play --chooser mystery --seed " + std::to_string(seed) + list_, "z\n/resign\n");
    EXPECT_FALSE(lines.at(1).contains("played_as"));
    kinds.insert(lines.at(2)["played_as"]);
  }
  EXPECT_THAT(kinds, testing::ElementsAre("evil", "random"));
}

}  // namespace
}  // namespace hangman::commands
