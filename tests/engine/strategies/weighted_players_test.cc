#include <gmock/gmock.h>

#include <map>

#include "tests/support/playing.h"

namespace hangman::strategies {
namespace {

TEST(Familiar, PicksInProportionToTheWeights) {
  const words::Dictionary dictionary = Weighted({{"bat", 0}, {"cat", 30}, {"hat", 10}});
  std::map<std::string, int> dealt;
  for (uint64_t seed = 0; seed < 4000; ++seed)
    ++dealt[FinalWord(NewGame(dictionary, "familiar", 3, 6, seed))];
  EXPECT_EQ(dealt["bat"], 0);
  EXPECT_NEAR(dealt["cat"], 3000, 100);
}

TEST(Likely, GoesByWeightRatherThanByCount) {
  const words::Dictionary dictionary = Weighted({{"bid", 1}, {"big", 1}, {"bin", 1}, {"box", 50}});
  EXPECT_EQ(LetterIn(dictionary, "coverage", At(dictionary, "b--")), "i");
  EXPECT_THAT(LetterIn(dictionary, "likely", At(dictionary, "b--")), testing::AnyOf("o", "x"));
}

TEST(Likely, LeavesMoreRoomForAnUnlistedWordTheRarerTheCandidatesAre) {
  const words::Dictionary dictionary =
      Weighted({{"cat", 1000}, {"cot", 1000}, {"cut", 1000}, {"dog", 1000}, {"dug", 1}});
  const Advice common = AdviceIn(dictionary, "likely", At(dictionary, "do-"));
  const Advice rare = AdviceIn(dictionary, "likely", At(dictionary, "du-"));
  EXPECT_GT(common.unlisted, 0);
  EXPECT_GT(rare.unlisted, common.unlisted);
  EXPECT_EQ(AdviceIn(dictionary, "likely", At(dictionary, "zz-")).unlisted, 1);
  EXPECT_TRUE(common.word);
  EXPECT_FALSE(rare.word);
}

TEST(LazyWordModel, StopsTrainingWhenCancelledAndStartsAgainForTheNextCaller) {
  const words::Dictionary dictionary = DictionaryOf(WordsIn(BundledList("common")));
  const spelling::LazyWordModel model(dictionary);
  int asked = 0;
  EXPECT_EQ(model.Get([&] { return ++asked > 3; }), nullptr);
  EXPECT_EQ(asked, 4);
  EXPECT_NE(model.Get(base::NeverCancelled), nullptr);
}

}  // namespace
}  // namespace hangman::strategies
