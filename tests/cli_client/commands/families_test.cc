#include "tests/support/programs.h"

namespace hangman::commands {
namespace {

using Families = ProgramTest;

TEST_F(Families, AreTheTextbooksAsJsonAndAsATable) {
  const std::string command = "families ---- --letter e --dictionary example";
  const json reply = JsonOf(command);
  EXPECT_EQ(reply["kept"], "----");
  EXPECT_EQ(JsonOf("families _ _ _ _ --letter e --dictionary example"), reply);
  EXPECT_EQ(reply["families"], json::parse(R"([
      {"pattern": "----", "words": 3, "examples": ["ally", "cool", "good"]},
      {"pattern": "--e-", "words": 2, "examples": ["flew", "ibex"]},
      {"pattern": "-e--", "words": 2, "examples": ["beta", "deal"]},
      {"pattern": "---e", "words": 1, "examples": ["hope"]},
      {"pattern": "e--e", "words": 1, "examples": ["else"]}])"));
  EXPECT_THAT(Hangman(command + " --top 2").out,
              testing::AllOf(testing::ContainsRegex("> +---- +3 +33.3% +ally, cool, good"),
                             testing::HasSubstr("3 families with 4 words"),
                             testing::HasSubstr("is a miss")));
}

TEST_F(Families, TheOneThatIsKeptIsWhatThatChooserAnswersInAGame) {
  for (const std::string chooser : {"evil", "lookahead", "perfect"}) {
    const json after = JsonLines("play --length 5 --chooser " + chooser, "e\ns\n")[2];
    const json before = JsonLines("play --length 5 --chooser " + chooser, "e\n")[1];
    EXPECT_EQ(JsonOf("families " + before["pattern"].get<std::string>() +
                     " --guessed e --letter s --chooser " + chooser)["kept"],
              after["pattern"]);
  }
  EXPECT_EQ(JsonOf("families ----- --letter e --chooser random")["kept"], nullptr);
}

TEST_F(Families, RefuseBadInput) {
  ExpectRefusal("families ----", 2, "--letter");
  ExpectRefusal("families ---- --letter ee", 2, "not a single letter");
  ExpectRefusal("families qq-- --letter e", 2, "no word fits");
  ExpectRefusal("families -e-- --letter e", 2, "guessed already");
}

}  // namespace
}  // namespace hangman::commands
