#include "engine/base/text.h"

#include <gmock/gmock.h>

#include <vector>

#include "engine/base/random.h"

namespace hangman::base {
namespace {

TEST(Text, FoldingLowersAndComposes) {
  EXPECT_EQ(Encode(Fold("HangMan")), "hangman");
  EXPECT_EQ(Encode(Fold("AN\u0303O")), "año");
  EXPECT_EQ(Encode(Fold("Straße")), "straße");
}

TEST(Text, ControlCodesAndBadBytesNeverPassAsPrintable) {
  EXPECT_EQ(Printable("a\x1b[2J\n"), "a\\u001b[2J\\u000a");
  EXPECT_EQ(Printable("\u009b\u200e"), "\\u009b\\u200e");
  EXPECT_EQ(Printable("b\xE4r"), "b\uFFFDr");
  EXPECT_EQ(Printable("bär"), "bär");
}

TEST(Text, LongQuotationsAreCutShort) {
  EXPECT_EQ(Quote(std::string(5000, 'x')), "\"" + std::string(200, 'x') + "...\"");
}

TEST(Text, NumbersReadWell) {
  EXPECT_EQ(ListRanges(std::vector{2, 3, 4, 6, 8, 9}), "2-4, 6, 8-9");
  EXPECT_EQ(Grouped(999), "999");
  EXPECT_EQ(Grouped(1234567), "1,234,567");
  EXPECT_EQ(Grouped(-123456), "-123,456");
  EXPECT_EQ(Counted(1, "miss", "misses"), "1 miss");
  EXPECT_EQ(Counted(1000, "word"), "1,000 words");
}

// Seeds that people have noted down must go on giving the same games.
TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.Next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.Next(), 0x6e789e6aa1b965f4);
  EXPECT_EQ(Random::At(0, 1), 0x6e789e6aa1b965f4);
}

TEST(Fold, SortsCombiningMarksOnlyUpToItsLimit) {
  const auto with_marks = [](int pairs) {
    std::string text = "q";
    for (int i = 0; i < pairs; ++i) text += "\u0301\u0323";
    return text;
  };
  EXPECT_EQ(Fold(with_marks(128))[1], U'\u0323');
  EXPECT_EQ(Fold(with_marks(40'000))[1], U'\u0301');
  EXPECT_EQ(FoldLetters(with_marks(40'000), /*dotless_i=*/true)[1], U'\u0301');
}

}  // namespace
}  // namespace hangman::base
