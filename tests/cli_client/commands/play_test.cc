#include <set>

#include "absl/strings/str_split.h"
#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;
using testing::Not;

using Play = ProgramTest;

constexpr const char* kEvilGame = "play --dictionary example --chooser evil --length 4 --misses 7";

// Expects each of `parts` in `text`, in that order.
void ExpectInOrder(const std::string& text, const Arguments& parts) {
  size_t from = 0;
  for (const std::string& part : parts) {
    from = text.find(part, from);
    ASSERT_NE(from, std::string::npos) << "no \"" << part << "\" in its place in:\n" << text;
    from += part.size();
  }
}

TEST_F(Play, StartsAtOnceWithoutACommand) {
  const Finished run = Hangman("", "/resign\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, testing::StartsWith("You play against random."));
  EXPECT_THAT(run.out, testing::ContainsRegex("The word was \"[A-Za-z]{5,8}\""));
}

TEST_F(Play, AsksForEachSettingUntilItIsValid) {
  const Finished run =
      Hangman("play --dictionary example", "kind\nEvil\n9\nfour\n4\n0\n1\nperhaps\ny\ne\nn\n");
  ExpectInOrder(run.out, {"random", "easy", "Opponent", "unknown chooser \"kind\"", "Word length",
                          "no words of 9 letters", "not a length", "Number of misses",
                          "\"0\" is not", "words are left?", "y or n", "----", "Misses left: 1",
                          "Words left:  9", "You lose", "\"ally\"", "Play again?"});
}

TEST_F(Play, EnterTakesEachDefault) {
  const Finished run = Hangman("play", "\n\n\n\n");
  ExpectInOrder(run.out, {"[random]", "[5-8]", "[6]", "[y/N]", "against random", "Misses left: 6"});
  EXPECT_THAT(run.out, Not(HasSubstr("Words left")));
}

TEST_F(Play, AsksAgainAfterABadLetterAndCongratulatesAWinner) {
  const Finished run = Hangman(std::string(kEvilGame) + " --no-show-count",
                               "e\nE\n\n\x1b\n\xFF\noo\n/dance\no\nd\nc\nl\nn\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, Not(HasSubstr("Opponent")));
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
  ExpectInOrder(run.out,
                {"Misses left: 6", "guessed already", "not in the alphabet", "not in the alphabet",
                 "not a single letter", "not a move", "-oo-", "Guessed:     e o", "Misses left: 6",
                 "Congratulations", "\"cool\" with 2 misses"});
}

TEST_F(Play, OffersAnotherGameWithTheSameOrNewSettings) {
  const Finished run = Hangman(std::string(kEvilGame) + " --show-count",
                               "/resign\ny\n/resign\nc\nrandom\n\n2\nn\n/resign\nno\n");
  ExpectInOrder(run.out, {"Misses left: 7", "Play again?", "against evil", "Misses left: 7",
                          "Play again?", "Opponent [evil]", "against random", "Misses left: 2"});
}

TEST_F(Play, EndsWhereverTheInputDoes) {
  const Arguments answers = {"evil\n", "4\n", "1\n", "y\n", "e\n", "c\n", "random\n"};
  std::string input;
  for (const std::string& answer : answers) {
    const Finished run = Hangman("play --dictionary example", input);
    EXPECT_EQ(run.status, 0) << input;
    EXPECT_LT(run.out.size(), 3000) << input;
    input += answer;
  }
}

TEST_F(Play, SaysHowToGoOnWithAGameThatWasLeft) {
  const Finished left = Hangman(std::string(kEvilGame) + " --show-count", "e\no\n/quit\n");
  const Arguments parts = absl::StrSplit(left.out, "  hangman ");
  ASSERT_EQ(parts.size(), 2) << left.out;
  const Finished resumed = Hangman(parts[1].substr(0, parts[1].find('\n')), "/resign\n");
  ExpectInOrder(resumed.out, {"-oo-", "Misses left: 6", "\"cool\""});
}

TEST_F(Play, JsonAnswersEachMoveWithALine) {
  std::vector<json> lines =
      JsonLines(std::string(kEvilGame) + " --show-count", "e\no\no\n/word cool\n/word good\nz\n");
  ASSERT_EQ(lines.size(), 6);
  const json id = lines[0]["game"];
  const auto state = [&](const char* pattern, const char* guessed, int misses_left, json places,
                         int candidates) {
    return json{{"game", id},
                {"pattern", pattern},
                {"guessed", guessed},
                {"misses_left", misses_left},
                {"revealed", places.size()},
                {"places", places},
                {"status", "playing"},
                {"category", nullptr},
                {"candidates", candidates}};
  };
  EXPECT_EQ(lines[0], state("----", "", 7, json::array(), 9));
  EXPECT_EQ(lines[1], state("----", "e", 6, json::array(), 3));
  EXPECT_EQ(lines[2], state("-oo-", "eo", 6, {1, 2}, 2));
  EXPECT_THAT(lines[3]["error"].get<std::string>(), HasSubstr("guessed already"));
  EXPECT_EQ(lines[4], state("-oo-", "eo", 5, json::array(), 1));
  EXPECT_EQ(lines[5]["status"], "won");
  EXPECT_EQ(lines[5]["word"], "good");

  lines = JsonLines("play --game " + id.get<std::string>(), "z\n");
  ASSERT_EQ(lines.size(), 2);
  EXPECT_FALSE(lines[0].contains("candidates"));
  EXPECT_THAT(lines[1]["error"].get<std::string>(), HasSubstr("the game is over"));
}

TEST_F(Play, OnlyASeedRepeatsTheWord) {
  const auto words = [&](const std::string& flags) {
    std::set<std::string> seen;
    for (int i = 0; i < 3; ++i) seen.insert(JsonLines("play" + flags, "/resign\n").at(1)["word"]);
    return seen.size();
  };
  EXPECT_EQ(words(" --seed 5"), 1);
  EXPECT_GT(words(""), 1);
}

TEST_F(Play, UsesAFileInAnotherAlphabetAndReportsWhatItSkipped) {
  const std::string file = scratch_.Write("ru.txt", "Кот\nкит\nкто-то\n");
  const Finished run = Hangman("play --chooser evil --json --dictionary " + file, "К\nо\nи\nт\n");
  EXPECT_THAT(run.err, HasSubstr("skipped 1 entry"));
  const Arguments lines = absl::StrSplit(run.out, '\n', absl::SkipEmpty());
  EXPECT_EQ(json::parse(lines.back())["word"], "кит");
}

TEST_F(Play, RefusesBadFlagsBeforeAskingAnything) {
  ExpectRefusal("play --length 0", 2, "lengths: 2-");
  ExpectRefusal("play --length -1", 2, "lengths: 2-");
  ExpectRefusal("play --length 40", 2, "no words of 40 letters in \"common\"; lengths: 2-");
  ExpectRefusal("play --misses 0", 2, "--misses: \"0\" is not a whole number from 1");
  ExpectRefusal("play --seed -1", 2, "--seed");
  ExpectRefusal("play --chooser kind", 2, "choosers: random, ");
  ExpectRefusal("play --chooser evil@nowhere", 2, "HOST:PORT");
  ExpectRefusal("play --dictionary klingon", 2,
                "dictionaries: common, english, everyday, example, scrabble");
  ExpectRefusal("play --dictionary gone.txt", 1, "\"gone.txt\": No such file");
  ExpectRefusal("play --game 123", 1, "no game has the id \"123\"");
  ExpectRefusal("play --colour", 2, "hangman play --help");
  ExpectRefusal("dance", 2, "hangman --help");
}

using SavedGames = ProgramTest;

TEST_F(SavedGames, AListThatCannotBeReadIsNotTakenForAChangedOne) {
  const std::string id = JsonOf("play --dictionary example")["game"];
  environment_ = {"HANGMAN_DATA_DIR=" + scratch_.Path("nowhere")};
  ExpectRefusal("play --game " + id, 1, "cannot read the word list");
}

}  // namespace
}  // namespace hangman::commands
