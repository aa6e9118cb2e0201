#include "cli_client/games/themes.h"

#include <gtest/gtest.h>

#include <set>

namespace hangman::games {
namespace {

TEST(Themes, ChangeWithEachMissAndEndOnlyAtTheLast) {
  for (const Theme& theme : Theme::All()) {
    const std::vector<std::string> whole = theme.Draw(6, 6);
    for (const int allowed : {1, 2, 5, 6, 7, 10, 26, 27, 1000, 2'000'000'000}) {
      EXPECT_EQ(theme.Draw(allowed, allowed), whole) << theme.name << allowed;
      EXPECT_NE(theme.Draw(allowed - 1, allowed), whole) << theme.name << allowed;
      EXPECT_NE(theme.Draw(1, allowed), theme.Draw(0, allowed)) << theme.name << allowed;
    }
    for (int allowed = 1; allowed <= (theme.name == "gallows" ? 26 : 6); ++allowed) {
      std::set<std::vector<std::string>> stages;
      for (int misses = 0; misses <= allowed; ++misses) stages.insert(theme.Draw(misses, allowed));
      EXPECT_EQ(stages.size(), allowed + 1) << theme.name;
    }
  }
}

}  // namespace

}  // namespace hangman::games
