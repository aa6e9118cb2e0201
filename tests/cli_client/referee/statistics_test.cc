#include "cli_client/referee/statistics.h"

#include <gmock/gmock.h>

#include <array>
#include <vector>

#include "cli_client/reports/csv.h"
#include "cli_client/terminal/table.h"
#include "engine/base/random.h"

namespace hangman::referee {
namespace {

TEST(Statistics, WilsonIntervalsAreTheKnownOnes) {
  EXPECT_NEAR(WilsonInterval(50, 100).low, 0.40383, 1e-5);
  EXPECT_NEAR(WilsonInterval(50, 100).high, 0.59617, 1e-5);
  EXPECT_EQ(WilsonInterval(0, 10).low, 0);
  EXPECT_NEAR(WilsonInterval(0, 10).high, 0.27753, 1e-5);
  EXPECT_EQ(WilsonInterval(1, 1).high, 1);
}

TEST(Statistics, McNemarIsTheExactBinomialTest) {
  EXPECT_EQ(McNemarP(0, 0), 1);
  EXPECT_EQ(McNemarP(7, 7), 1);
  EXPECT_NEAR(McNemarP(0, 5), 2.0 / 32, 1e-12);
  EXPECT_NEAR(McNemarP(8, 2), 2.0 * (1 + 10 + 45) / 1024, 1e-12);
  // 1.96 standard deviations, with the correction for continuity.
  EXPECT_NEAR(McNemarP(500'980, 499'020), 0.0501, 1e-4);
  EXPECT_EQ(McNemarP(1'000'000, 0), 0);
}

TEST(Statistics, HolmsCorrectionIsTheKnownOne) {
  EXPECT_THAT(CorrectForMany(std::vector{0.04, 0.01, 0.03, 0.9}),
              testing::Pointwise(testing::DoubleEq(), {0.09, 0.04, 0.09, 0.9}));
}

// Looks after each of 10,000 games, in a fifth of which only one of the two players wins.
template <typename Test>
int CountVerdicts(double first_players_share, Test test) {
  base::Random random(1);
  int verdicts = 0;
  for (int match = 0; match < 1000; ++match) {
    std::array<int64_t, 2> only{};
    bool decided = false;
    while (!decided && only[0] + only[1] < 2000) {
      ++only[random.Fraction() < first_players_share ? 0 : 1];
      decided = test(only[0], only[1]) < kErrorRate;
    }
    verdicts += decided ? 1 : 0;
  }
  return verdicts;
}

TEST(Statistics, TheSequentialTestKeepsItsErrorRateHoweverOftenItLooks) {
  const int wrong = CountVerdicts(0.5, SequentialP);
  RecordProperty("wrong_verdicts", wrong);
  EXPECT_LE(wrong, 1000 * kErrorRate);
  EXPECT_GT(CountVerdicts(0.6, SequentialP), 990);
}

TEST(Cells, NeverRoundToAllOrNoneAndAreNeverFormulas) {
  EXPECT_EQ(terminal::Percent(99'999, 100'000), "99.9%");
  EXPECT_EQ(terminal::Percent(1, 100'000), "0.1%");
  EXPECT_EQ(terminal::Percent(0, 0), "-");
  EXPECT_EQ(reports::CsvCell("@127.0.0.1:1"), "'@127.0.0.1:1");
  EXPECT_EQ(reports::CsvCell(" =A(\"x\",1)"), "\"' =A(\"\"x\"\",1)\"");
}

}  // namespace
}  // namespace hangman::referee
