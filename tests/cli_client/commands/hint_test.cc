#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using testing::HasSubstr;

using Hint = ProgramTest;

TEST_F(Hint, RanksTheLettersAsJsonAndAsATable) {
  const std::string command = "hint ---- --guessed e --dictionary example --guesser frequency";
  const json hint = JsonOf(command);
  EXPECT_EQ(hint["letter"], "o");
  EXPECT_EQ(hint["candidates"], 3);
  EXPECT_EQ(hint["proven"], false);
  EXPECT_EQ(hint["letters"][1]["letter"], "l");
  EXPECT_EQ(hint["letters"][1]["words"], 2);
  EXPECT_THAT(Hangman(command).out,
              testing::AllOf(HasSubstr("Guess \"o\""), HasSubstr("3 words"),
                             testing::ContainsRegex("ally +33%\ncool +33%\ngood +33%"),
                             HasSubstr("l+++ o+++ a+"), testing::ContainsRegex("\nl +67% +2")));
}

TEST_F(Hint, TakesPatternsThatLookLikeFlags) {
  const std::string list = " --dictionary " + scratch_.Write("list.txt", "ah\noh\nox\ncats\n");
  EXPECT_EQ(JsonOf("hint --" + list)["candidates"], 3);
  EXPECT_EQ(JsonOf("hint -h" + list)["candidates"], 2);
  EXPECT_THAT(Hangman("hint o- -h").out, HasSubstr("Usage"));
  EXPECT_EQ(JsonOf("hint ---s" + list)["candidates"], 1);
  EXPECT_EQ(JsonOf("hint _? --guessed a,x" + list)["candidates"], 1);
}

TEST_F(Hint, NamesTheWordsThatPeopleUseFirst) {
  const json hint = JsonOf("hint -ouse --guessed ailrb");
  EXPECT_EQ(hint["letter"], "h");
  EXPECT_EQ(hint["likeliest"][0]["word"], "house");
  double total = hint["unlisted_chance"];
  EXPECT_GT(total, 0);
  for (const json& word : hint["likeliest"]) total += word["chance"].get<double>();
  EXPECT_NEAR(total, 1, 1e-9);
  EXPECT_EQ(JsonOf("hint -----")["likeliest"].size(), 10);
  EXPECT_EQ(JsonOf("hint ----- --top 25")["likeliest"].size(), 25);
  EXPECT_THAT(Hangman("hint feb-ua--").out,
              testing::ContainsRegex("February +>99%\n\nGuess \"[ry]\""));
}

TEST_F(Hint, TakesABoardAsItIsShown) {
  for (const char* board : {"w a _ e r", "'W A _ E R'", "' wa-er '"})
    EXPECT_EQ(JsonOf(std::string("hint ") + board), JsonOf("hint wa-er")) << board;
  const json phrase = JsonOf("hint goo- -orning");
  EXPECT_EQ(phrase["likeliest"][0]["word"], "good morning");
  for (const char* board :
       {"'goo- -orning'", "'g o o _   _ o r n i n g'", "g o o _ / _ o r n i n g"})
    EXPECT_EQ(JsonOf(std::string("hint ") + board), phrase) << board;
}

TEST_F(Hint, MultipliesTheChancesOfAPhrasesWords) {
  const std::string list =
      " --guesser coverage --dictionary " +
      scratch_.Write("list.csv", "word,weight\ncat,3\nhat,1\nbat,9\nbig,1\nbog,4\n");
  // The "b" of the first word is guessed for the second too.
  const json hint = JsonOf("hint b-g -at --top 3" + list);
  EXPECT_EQ(hint["candidates"], 4);
  ASSERT_EQ(hint["likeliest"].size(), 3);
  for (size_t i = 0;
       const auto& [phrase, chance] :
       {std::pair("bog cat", 0.6), std::pair("bog hat", 0.2), std::pair("big cat", 0.15)}) {
    EXPECT_EQ(hint["likeliest"][i]["word"], phrase);
    EXPECT_NEAR(hint["likeliest"][i++]["chance"], chance, 1e-9);
  }
  EXPECT_EQ(JsonOf("hint big z-z -at" + list)["likeliest"][0]["word"], "big z-z cat");
}

TEST_F(Hint, KnowsContractions) {
  const json hint = JsonOf("hint don’_ worr_!");
  EXPECT_EQ(hint["likeliest"][0]["word"], "don't worry");
  EXPECT_EQ(JsonOf("hint don’_")["letter"], "t");
}

TEST_F(Hint, InAGameGoesByTheWordsOfAPhrase) {
  const std::string play = "play --words " + scratch_.Write("list.txt", "good morning\n");
  EXPECT_THAT(Hangman(play, "g\no\nr\nn\ni\n/hint\n").out, HasSubstr("Guess \"m\""));
}

TEST_F(Hint, PrintsNoSlurUnlessAskedTo) {
  for (const char* command : {"hint -igger", "hint -igger --json", "hint -igger --guesser perfect",
                              "hint a -igger", "hint nigge-"})
    EXPECT_THAT(Hangman(command).out, testing::Not(HasSubstr("nigger"))) << command;
  EXPECT_THAT(Hangman("hint -igger").out,
              testing::AllOf(HasSubstr("Guess \"b\""), HasSubstr("Left out: 1 offensive word")));
  EXPECT_THAT(Hangman("hint -igger --offensive").out, HasSubstr("nigger"));
}

TEST_F(Hint, AListOfTheUsersNamedEnglishComesBeforeTheBundledOne) {
  const ServiceProcess guesser("guesser", scratch_,
                               {"--dictionary", "english=" + scratch_.Write("mine.txt", "zzz\n")});
  EXPECT_EQ(JsonOf("hint --- --guesser @" + guesser.address())["words"], json({"zzz"}));
}

TEST_F(Hint, SaysSoWhenNoWordFits) {
  EXPECT_THAT(Hangman("hint zz-- --dictionary example").out, HasSubstr("No word"));
  EXPECT_THAT(Hangman("hint --- --dictionary example").err, HasSubstr("lengths: 4"));
}

TEST_F(Hint, RefusesBadInput) {
  ExpectRefusal("hint", 2, "the pattern must follow");
  ExpectRefusal("hint a*c --dictionary example", 2, "bad pattern \"a*c\"");
  ExpectRefusal("hint cool --dictionary example", 2, "no hidden letter");
  ExpectRefusal("hint -- --guessed 4 --dictionary example", 2, "\"4\" is not in the alphabet");
  ExpectRefusal("hint -a- --gessed e", 2, "--gessed");
  ExpectRefusal("hint -a- --top 1001", 2, "from 1 to 1000");
  ExpectRefusal("hint -- --misses-left 0", 2, "--misses-left");
  ExpectRefusal("hint -- --guesser psychic --dictionary example", 2, "guessers: frequency, ");
}

using Help = ProgramTest;

TEST_F(Help, EveryCommandHasExamples) {
  for (const std::string command :
       {"", "play", "set", "choose", "hint", "families", "results", "review", "stats", "words",
        "match", "check", "solve", "train", "tictactoe"}) {
    const Finished run = Hangman(command + " --help");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out,
                HasSubstr("Examples:\n  hangman" + (command.empty() ? "" : " " + command)));
  }
}

TEST_F(Help, HasTheLayoutThatTheManualPageAndTheCompletionRead) {
  EXPECT_THAT(Hangman("--help").out, HasSubstr("\nSubcommands:\n  play  "));
  const std::string help = Hangman("review --help").out;
  EXPECT_THAT(help, HasSubstr("\nUsage: hangman review [OPTIONS] [GAME]\n"));
  EXPECT_THAT(help, HasSubstr("\nPositionals:\n  GAME "));
  EXPECT_THAT(help, HasSubstr("\nOptions:\n  -h,--help  "));
  EXPECT_THAT(help, HasSubstr("\n  --json  "));
  EXPECT_THAT(help, testing::Not(HasSubstr("OPTIONS:")));
}

}  // namespace
}  // namespace hangman::commands
