#include <map>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Clues : public ProgramTest {
 protected:
  std::string file_ =
      scratch_.Write("list.csv",
                     "word,category,clue\nMars,Space,The red planet\nmoon,space,It shines at "
                     "night\nbear,animals,It likes honey\n"
                     "boar,animals,\nlion,animals,It roars\nzebra,animals,It has stripes\n");
  std::string play_ = "play --dictionary " + file_;
};

TEST_F(Clues, ComeOnlyWhenAskedForAndAtTheEndWithTheWordAsWritten) {
  const std::string one =
      "play --length 4 --dictionary " +
      scratch_.Write("one.csv", "word,category,clue\nMars,space,The red planet\n");
  const std::vector<json> lines = JsonLines(one, "a\n/clue\n/word mars\n");
  EXPECT_EQ(lines[0]["category"], "space");
  EXPECT_FALSE(lines[1].contains("clue"));
  EXPECT_EQ(lines[2]["clue"], "The red planet");
  EXPECT_EQ(lines[2]["misses_left"], 6);
  EXPECT_EQ(lines[3]["word"], "mars");
  EXPECT_EQ(lines[3]["spelling"], "Mars");
  EXPECT_EQ(JsonLines(one, "/resign\n").back()["clue"], "The red planet");
  EXPECT_THAT(Hangman("play --words " + scratch_.Path("one.csv"), "/clue\n/resign\n").out,
              AllOf(HasSubstr("Category:    space"), HasSubstr("Clue:        The red planet"),
                    HasSubstr("Mars: The red planet")));
}

TEST_F(Clues, ACheatKeepsToTheCategoryAndAfterAClueToItsWord) {
  const std::vector<json> lines = JsonLines(
      play_ + " --chooser evil --category SPACE --length 4 --show-count", "m\n/clue\n/resign\n");
  EXPECT_EQ(lines[0]["candidates"], 2);
  EXPECT_EQ(lines[0]["category"], "Space");
  EXPECT_EQ(lines[1]["pattern"], "m---");
  EXPECT_EQ(lines[2]["clue"], lines[3]["word"] == "mars" ? "The red planet" : "It shines at night");
  EXPECT_EQ(JsonOf("review")["moves"][0]["candidates"], 2);
  EXPECT_THAT(Hangman("review --full").out, HasSubstr("settled on that word before move 2"));
  ExpectRefusal(play_ + " --category food", 2, "categories: animals, Space");
  ExpectRefusal(play_ + " --category space --length 5", 2, "lengths: 4");
  ExpectRefusal("play --dictionary common --category food", 2, "has no categories");
}

TEST_F(Clues, HintsTheGuideAndTheReviewKeepToTheCategoryOnTheScreen) {
  const std::vector<json> entries = JsonLines("words everyday --entries");
  for (int seed = 0; seed < 6; ++seed) {
    const json game =
        JsonOf(absl::StrCat("play --dictionary everyday --length 5 --guide --seed ", seed));
    const std::string category = game["category"];
    std::string letters;
    int words = 0;
    for (const auto& entry : entries) {
      if (entry["category"] != category || entry["word"].get<std::string>().size() != 5) continue;
      letters += entry["word"].get<std::string>();
      ++words;
    }
    for (const auto& [letter, level] : game["guide"].items())
      EXPECT_TRUE(level <= 0 || absl::StrContains(letters, letter)) << letter << category;
    const std::string out =
        Hangman("play --game " + game["game"].get<std::string>(), "/hint\ne\n/resign\nn\n").out;
    EXPECT_THAT(letters, HasSubstr(out.substr(out.find("Guess \"") + 7, 1)));
    EXPECT_THAT(out, HasSubstr("in the category \"" + category));
    EXPECT_EQ(JsonOf("review")["moves"][0]["candidates"], words);
  }
}

TEST_F(Clues, AListWithoutThemDoesNotPinACheatDown) {
  const std::string evil = "play --chooser evil --length 4 --dictionary example --misses 9";
  const std::vector<json> asked = JsonLines(evil, "/clue\ne\no\nt\n/resign\n");
  EXPECT_EQ(asked[1]["clue"], nullptr);
  EXPECT_EQ(asked[4]["pattern"], "-oo-");
}

TEST_F(Clues, NeitherAClueNorItsAbsenceBetraysAMystery) {
  std::map<std::string, std::set<json>> openings;
  for (int seed = 0; seed < 70; ++seed) {
    std::vector<json> lines = JsonLines(
        absl::StrCat(play_, " --chooser mystery --length 4 --seed ", seed), "/clue\n/resign\n");
    lines[1].erase("game");
    openings[lines[2]["played_as"]].insert(lines[1]);
  }
  EXPECT_EQ(openings["evil"].size(), 5);
  EXPECT_EQ(openings["evil"], openings["random"]);
}

TEST_F(Clues, OnlyBareHangmanLeavesTheListThatScriptsKnow) {
  EXPECT_THAT(Hangman("", "/quit\n").out, HasSubstr("Category:"));
  EXPECT_THAT(Hangman("play", "\n\n\n\n/quit\n").out,
              AllOf(HasSubstr("Misses left"), Not(HasSubstr("Categor"))));
  EXPECT_EQ(JsonOf("play --category animals")["category"], "animals");
}

class Habits : public ProgramTest {};

TEST_F(Habits, ResumeTakesUpTheLastUnfinishedGameAndThenTheOneBefore) {
  ExpectRefusal("play --resume", 1, "no unfinished game");
  const json first =
      JsonLines("play --dictionary " + scratch_.Write("own.txt", "cat\ncot\n"), "c\n").back();
  const json second = JsonOf("play --category food");
  const json ended = JsonOf("play");
  Hangman("play --game " + ended["game"].get<std::string>(), "/resign\nn\n");
  EXPECT_EQ(JsonLines("play --resume", "/resign\n")[0]["game"], second["game"]);
  EXPECT_EQ(JsonOf("play --resume")["pattern"], first["pattern"]);
}

TEST_F(Habits, ResumeKeepsTheThemeTakesUpAChallengeAndPassesOverALostList) {
  const std::string code = JsonOf("set --words " + scratch_.Write("set.txt", "cat\n"))["challenge"];
  Hangman("play --theme flower --name Ada --challenge " + code, "z\n");
  JsonOf("play --dictionary " + scratch_.Write("own.txt", "cat\ncot\n"));
  scratch_.Write("own.txt", "dog\n");
  const Finished run = Hangman("play --resume");
  EXPECT_THAT(run.err, HasSubstr("passed over a saved game"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("for Ada"), HasSubstr("Misses left: 5"),
                             HasSubstr("--theme flower")));
}

TEST_F(Habits, PracticeKeepsATeachersSpellingAndClue) {
  JsonLines("play --words " + scratch_.Write("week.csv", "word,clue\nParis,A capital\n"),
            "/resign\n");
  EXPECT_EQ(JsonOf("stats")["missed"], json::array({"Paris"}));
  EXPECT_THAT(Hangman("play --missed", "/resign\n").out, HasSubstr("Paris: A capital"));
}

TEST_F(Habits, TheSameAgainAfterASavedGameRepeatsWhatWasChosen) {
  JsonOf("play --length 3-4 --misses 9 --seed 1 --dictionary " +
         scratch_.Write("own.txt", "cat\ncool\nlonger\n"));
  std::string input;
  for (int game = 0; game < 12; ++game) input += "/resign\ny\n";
  EXPECT_THAT(Hangman("play --resume --seed 1", input).out,
              AllOf(HasSubstr("\"cat\""), HasSubstr("\"cool\""), Not(HasSubstr("\"longer\"")),
                    Not(HasSubstr("Misses left: 6"))));
}

TEST_F(Habits, MissedWordsAreListedUntilTheyAreFound) {
  JsonLines("play --words " + scratch_.Write("week.txt", "ice cream\ncat\n"), "/resign\n/resign\n");
  EXPECT_THAT(JsonOf("stats")["missed"], testing::UnorderedElementsAre("ice cream", "cat"));
  EXPECT_THAT(Hangman("stats").out, HasSubstr("hangman play --missed"));
  Hangman("play --missed", "/word cat\n/word ice cream\n/word cat\n");
  EXPECT_EQ(JsonOf("stats")["missed"], json::array());
  EXPECT_THAT(Hangman("play --missed").out, HasSubstr("no missed words"));
}

TEST_F(Habits, ASecondPersonIsToldThatASetWordWasPlayed) {
  const std::string play = "play --game " + JsonLines("set", "cat\n")[0]["game"].get<std::string>();
  JsonLines(play, "x\n/word cat\n");
  EXPECT_THAT(Hangman(play, "n\n").out,
              AllOf(HasSubstr("played already"), HasSubstr("found with 1 miss"),
                    HasSubstr("hangman set --words"), Not(HasSubstr("Congratulations"))));
}

}  // namespace

}  // namespace hangman::commands
