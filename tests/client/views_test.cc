#include <gmock/gmock.h>

#include <set>

#include "cli_client/games/gallows.h"
#include "cli_client/terminal/shade.h"

namespace hangman {
namespace {

TEST(Gallows, GrowsWithEachMissAndIsWholeOnlyAtTheLast) {
  const std::vector<std::string> whole = DrawGallows(6, 6);
  for (const int allowed : {1, 2, 5, 6, 7, 10, 26, 27, 1000, 2'000'000'000}) {
    EXPECT_EQ(DrawGallows(allowed, allowed), whole) << allowed;
    EXPECT_NE(DrawGallows(allowed - 1, allowed), whole) << allowed;
    EXPECT_NE(DrawGallows(1, allowed), DrawGallows(0, allowed)) << allowed;
  }
  for (int allowed = 1; allowed <= 26; ++allowed) {
    std::set<std::vector<std::string>> stages;
    for (int misses = 0; misses <= allowed; ++misses) stages.insert(DrawGallows(misses, allowed));
    EXPECT_EQ(stages.size(), allowed + 1);
  }
}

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
}  // namespace hangman
