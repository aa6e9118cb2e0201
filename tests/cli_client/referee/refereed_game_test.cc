#include "cli_client/referee/refereed_game.h"

#include <gmock/gmock.h>

#include "tests/support/status.h"
#include "tests/support/words.h"

namespace hangman::referee {
namespace {

class Referee : public testing::Test {
 protected:
  // A game that stands at "-oo-", with one miss left.
  RefereedGame AfterO(const std::string& given_word = "") {
    RefereedGame game =
        Must(RefereedGame::Start(dictionary_, {.length = 4, .word = given_word}, 1));
    game.TakeGuess("O");
    game.TakeAnswer("_oo_", "");
    EXPECT_FALSE(game.over());
    return game;
  }

  GameResult AnswerToC(const char* pattern, const char* word, const std::string& given_word = "") {
    RefereedGame game = AfterO(given_word);
    game.TakeGuess("c");
    game.TakeAnswer(pattern, word);
    EXPECT_TRUE(game.over());
    return game.result();
  }

  words::Dictionary dictionary_ = DictionaryOf(kExampleWords);
};

MATCHER_P(IsLie, reason, "") {
  *result_listener << arg.reason;
  return arg.ending == Ending::kLie && arg.loser == api::Side::kChooser &&
         absl::StrContains(arg.reason, reason);
}

TEST_F(Referee, AcceptsAnHonestEnding) {
  const GameResult result = AnswerToC("-oo-", "good");
  EXPECT_EQ(result.ending, Ending::kOutOfMisses);
  EXPECT_EQ(result.loser, api::Side::kGuesser);
  EXPECT_EQ(result.guessed, "oc");
  EXPECT_EQ(result.misses, 1);
  EXPECT_EQ(result.word, "good");
}

TEST_F(Referee, CatchesEveryKindOfLie) {
  EXPECT_THAT(AnswerToC("-oo--", ""), IsLie("no pattern of 4 letters"));
  EXPECT_THAT(AnswerToC("-o1-", ""), IsLie("no pattern"));
  EXPECT_THAT(AnswerToC("----", ""), IsLie("changes other letters"));
  EXPECT_THAT(AnswerToC("-co-", ""), IsLie("changes other letters"));
  EXPECT_THAT(AnswerToC("-aa-", ""), IsLie("changes other letters"));
  EXPECT_THAT(AnswerToC("cool", "cool"), IsLie("changes other letters"));
  EXPECT_THAT(AnswerToC("-oo-", "cool"), IsLie("does not fit"));
  EXPECT_THAT(AnswerToC("-oo-", ""), IsLie("does not fit"));
  EXPECT_THAT(AnswerToC("-oo-", "moon"), IsLie("not in the word list"));
  EXPECT_THAT(AnswerToC("-oo-", "good", "moon"), IsLie("not the one it was given"));
}

TEST_F(Referee, ChecksAGivenWordAgainstItselfAndNotTheList) {
  EXPECT_EQ(AnswerToC("-oo-", "moon", "moon").ending, Ending::kOutOfMisses);
}

TEST_F(Referee, CatchesAChooserThatDeniesEveryLetter) {
  RefereedGame game = Must(RefereedGame::Start(dictionary_, {.length = 4}, 99));
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    game.TakeGuess(std::string(1, letter));
    game.TakeAnswer("----", "");
  }
  ASSERT_TRUE(game.over());
  EXPECT_THAT(game.result(), IsLie("no letter left"));
}

TEST_F(Referee, TellsAnIllegalGuessFromARepeatedOne) {
  for (const auto& [guess, ending] :
       {std::pair("o", Ending::kRepeatedGuess), std::pair("ab", Ending::kIllegalGuess),
        std::pair("7", Ending::kIllegalGuess)}) {
    RefereedGame game = AfterO();
    game.TakeGuess(guess);
    ASSERT_TRUE(game.over());
    EXPECT_EQ(game.result().ending, ending);
    EXPECT_EQ(game.result().loser, api::Side::kGuesser);
    EXPECT_EQ(game.result().pattern, "-oo-");
  }
}

}  // namespace
}  // namespace hangman::referee
