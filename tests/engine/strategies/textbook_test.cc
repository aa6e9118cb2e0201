#include <gmock/gmock.h>

#include <map>
#include <string>

#include "tests/support/playing.h"

namespace hangman::strategies {
namespace {

TEST(Evil, PlaysTheManualsExample) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  ChoosersGame game = NewGame(dictionary, "evil", 4, 7);
  EXPECT_EQ(Guess(game, "e"), "----");
  EXPECT_EQ(game.candidates().size(), 3);
  EXPECT_EQ(game.position().misses_left(), 6);
  EXPECT_EQ(Guess(game, "o"), "-oo-");
  EXPECT_EQ(game.candidates().size(), 2);
  EXPECT_EQ(Guess(game, "t"), "-oo-");
  EXPECT_EQ(Guess(game, "d"), "-oo-");
  EXPECT_EQ(FinalWord(game), "cool");
}

TEST(Evil, BreaksATieByTheFirstPatternWithBlanksBeforeLetters) {
  const auto answer = [](const char* words) {
    const words::Dictionary dictionary = DictionaryOf(words);
    ChoosersGame game = NewGame(dictionary, "evil", 3, 6);
    return Guess(game, "a");
  };
  EXPECT_EQ(answer("axx xax xxa xxx"), "---");
  EXPECT_EQ(answer("axx xax xxa"), "--a");
  EXPECT_EQ(answer("axx xaa"), "-aa");
}

TEST(Evil, HasTheTieRulesOfOtherCourses) {
  const auto answers = [](const char* words) {
    const words::Dictionary dictionary = DictionaryOf(words);
    std::string patterns;
    for (const char* strategy : {"evil", "evil:fewest", "evil:rightmost"}) {
      ChoosersGame game = NewGame(dictionary, strategy, 5, 6);
      patterns += Guess(game, "a") + " ";
    }
    return patterns;
  };
  EXPECT_EQ(answers("xxxaa axxxx"), "---aa a---- a---- ");
  // The rightmost place decides, and not the sum of the places.
  EXPECT_EQ(answers("xxaax axxxa"), "--aa- --aa- a---a ");
  EXPECT_EQ(answers("axaxa aaxxa"), "a-a-a a-a-a a-a-a ");
  EXPECT_EQ(answers("xxxxa xxxxx"), "----- ----- ----- ");
  EXPECT_EQ(answers("aaxxx aayyy xxxxa"), "aa--- aa--- aa--- ");
}

TEST(RandomChooser, PicksEveryWordEquallyOften) {
  const words::Dictionary dictionary = DictionaryOf(kExampleWords);
  std::map<std::string, int> picks;
  for (int seed = 0; seed < 9000; ++seed)
    ++picks[FinalWord(NewGame(dictionary, "random", 4, 6, seed))];
  EXPECT_EQ(picks.size(), 9);
  // Four standard deviations.
  for (const auto& [word, count] : picks) EXPECT_NEAR(count, 1000, 120) << word;
}

TEST(Guessers, FrequencyCountsOccurrencesAndCoverageCountsWords) {
  const words::Dictionary dictionary = DictionaryOf("eeex abcx");
  EXPECT_EQ(LetterIn(dictionary, "frequency", At(dictionary, "----")), "e");
  EXPECT_EQ(LetterIn(dictionary, "coverage", At(dictionary, "----")), "x");
}

TEST(Guessers, GoAlphabeticallyOnATieOrWithoutCandidates) {
  const words::Dictionary dictionary = DictionaryOf("xy");
  for (const char* guesser : {"frequency", "coverage"}) {
    EXPECT_EQ(LetterIn(dictionary, guesser, At(dictionary, "--")), "x");
    EXPECT_EQ(LetterIn(dictionary, guesser, At(dictionary, "a--", "b")), "c");
  }
}

}  // namespace
}  // namespace hangman::strategies
