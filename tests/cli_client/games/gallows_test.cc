#include "cli_client/games/gallows.h"

#include <gtest/gtest.h>

#include <set>

namespace hangman::games {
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

}  // namespace

}  // namespace hangman::games
