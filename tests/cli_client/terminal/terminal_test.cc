#include <gmock/gmock.h>

#include "cli_client/terminal/shade.h"

namespace hangman::terminal {
namespace {

TEST(Shading, GrowsWithTheDistanceFromTheAverage) {
  const auto marks = [](const std::vector<double>& values) {
    std::string text;
    for (const Shade shade : Shade::Of(values)) text += shade.mark() + " ";
    return text;
  };
  EXPECT_EQ(marks({0, 4, 8, 10, 12, 16, 20}), "--- -- - = + ++ +++ ");
  EXPECT_EQ(marks({0.1, 0.1, 0.1}), "= = = ");
  EXPECT_EQ(marks({}), "");
}

TEST(Wrapping, BreaksBetweenWordsAndCountsWideLetters) {
  using testing::ElementsAre;
  EXPECT_THAT(Wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(Wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
  EXPECT_THAT(Wrap("あいう", 4), ElementsAre("あい", "う"));
}

}  // namespace
}  // namespace hangman::terminal
