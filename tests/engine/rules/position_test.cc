#include "engine/rules/position.h"

#include <gmock/gmock.h>

#include "tests/support/playing.h"

namespace hangman::rules {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Rules : public testing::Test {
 protected:
  words::Dictionary example_ = DictionaryOf(kExampleWords);
};

TEST_F(Rules, PatternsTakeEveryKindOfBlankAndAnyCase) {
  const Position position = At(example_, "_O?.-", "TeT");
  EXPECT_EQ(position.pattern(), "-o---");
  EXPECT_EQ(example_.alphabet().Spell(position.guessed_in_order()), "teo");
  EXPECT_EQ(example_.alphabet().Spell(position.missed()), "et");
}

TEST_F(Rules, MalformedPositionsAreRefused) {
  const auto read = [&](const std::string& pattern, const char* guessed, int misses) {
    return Position::Read(example_.alphabet(), pattern, guessed, misses);
  };
  EXPECT_THAT(read("", "", 1), FailsWith(Code::kInvalidArgument, "1 to 64 places"));
  EXPECT_THAT(read(std::string(65, '-'), "", 1), FailsWith(Code::kInvalidArgument, "1 to 64"));
  EXPECT_THAT(read("a- -", "", 1),
              FailsWith(Code::kInvalidArgument, "\" \" is not in the alphabet"));
  EXPECT_THAT(read("--", "a1", 1), FailsWith(Code::kInvalidArgument, "\"1\" is not in the"));
  EXPECT_THAT(read("--", "", 0), FailsWith(Code::kInvalidArgument, "1 or more"));
}

TEST_F(Rules, AShownLetterCannotAlsoBeHidden) {
  const words::Dictionary dictionary = DictionaryOf("adam adem");
  EXPECT_THAT(CandidatesIn(dictionary, At(dictionary, "ad-m")), ElementsAre("adem"));
  EXPECT_THAT(CandidatesIn(dictionary, At(dictionary, "ad-m", "e")), IsEmpty());
}

TEST_F(Rules, TheNthMissLosesAndHitsAreFree) {
  ChoosersGame game = NewGame(example_, "evil", 4, 2);
  Guess(game, "e");
  Guess(game, "o");
  EXPECT_EQ(game.position().outcome(), Outcome::kPlaying);
  Guess(game, "z");
  EXPECT_EQ(game.position().outcome(), Outcome::kLost);
  EXPECT_THAT(game.GuessLetter(0, SharedBudget()), FailsWith(Code::kFailedPrecondition, "over"));
  EXPECT_THAT(GuessWord(game, "cool"), FailsWith(Code::kFailedPrecondition, "over"));
  EXPECT_THAT(game.Resign(), FailsWith(Code::kFailedPrecondition, "over"));
}

TEST_F(Rules, ARepeatedLetterCostsNothing) {
  ChoosersGame game = NewGame(example_, "evil", 4, 6);
  Guess(game, "e");
  EXPECT_THAT(game.GuessLetter(Must(example_.alphabet().ReadLetter("E")), SharedBudget()),
              FailsWith(Code::kAlreadyExists, "guessed already"));
  EXPECT_EQ(game.position().misses_left(), 5);
}

TEST_F(Rules, AWordThatRepeatsOrContradictsTheBoardCostsNothing) {
  ChoosersGame game = NewGame(example_, "evil", 4, 6);
  Guess(game, "e");
  Guess(game, "o");
  EXPECT_TRUE(Must(GuessWord(game, "moon")).empty());  // It fits, though the list lacks it.
  EXPECT_EQ(game.position().misses_left(), 4);
  EXPECT_THAT(GuessWord(game, "moon"), FailsWith(Code::kAlreadyExists, "guessed already"));
  EXPECT_THAT(GuessWord(game, "ally"), FailsWith(Code::kInvalidArgument, "does not fit"));
  EXPECT_THAT(GuessWord(game, "eood"), FailsWith(Code::kInvalidArgument, "does not fit"));
  EXPECT_THAT(GuessWord(game, "oood"), FailsWith(Code::kInvalidArgument, "does not fit"));
  EXPECT_THAT(GuessWord(game, "goods"), FailsWith(Code::kInvalidArgument, "5 letters"));
  EXPECT_EQ(game.position().misses_left(), 4);
}

TEST_F(Rules, ACheaterGrantsAWordOnlyWhenItHasNoOther) {
  ChoosersGame game = NewGame(example_, "evil", 4, 6);
  Guess(game, "e");
  Guess(game, "o");
  EXPECT_TRUE(Must(GuessWord(game, "cool")).empty());
  EXPECT_THAT(CandidatesIn(example_, game.position()), ElementsAre("good"));
  EXPECT_EQ(Must(GuessWord(game, "good")).size(), 2);
  EXPECT_EQ(game.position().outcome(), Outcome::kWon);
  EXPECT_EQ(FinalWord(game), "good");
}

TEST_F(Rules, AnHonestChooserGrantsItsWordAtOnce) {
  ChoosersGame game = NewGame(example_, "random", 4, 6);
  EXPECT_EQ(Must(GuessWord(game, FinalWord(game))).size(), 4);
  EXPECT_EQ(game.position().outcome(), Outcome::kWon);
}

}  // namespace
}  // namespace hangman::rules
