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
                             HasSubstr("Candidates: ally, cool, good"), HasSubstr("l+++ o+++ a+"),
                             testing::ContainsRegex("\nl +2 +66.7%")));
}

TEST_F(Hint, TakesPatternsThatLookLikeFlags) {
  const std::string list = " --dictionary " + scratch_.Write("list.txt", "ah\noh\nox\ncats\n");
  EXPECT_EQ(JsonOf("hint --" + list)["candidates"], 3);
  EXPECT_EQ(JsonOf("hint -h" + list)["candidates"], 2);
  EXPECT_EQ(JsonOf("hint ---s" + list)["candidates"], 1);
  EXPECT_EQ(JsonOf("hint _? --guessed a,x" + list)["candidates"], 1);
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
  ExpectRefusal("hint -- --misses-left 0", 2, "--misses-left");
  ExpectRefusal("hint -- --guesser psychic --dictionary example", 2, "guessers: frequency, ");
}

using Help = ProgramTest;

TEST_F(Help, EveryCommandHasExamples) {
  for (const std::string command : {"", "play", "set", "choose", "hint", "review", "stats", "words",
                                    "match", "check", "solve", "train", "tictactoe"}) {
    const Finished run = Hangman(command + " --help");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out,
                HasSubstr("Examples:\n  hangman" + (command.empty() ? "" : " " + command)));
  }
}

}  // namespace
}  // namespace hangman::commands
