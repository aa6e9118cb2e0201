#include "cli_client/referee/statistics.h"

#include <gmock/gmock.h>

#include "cli_client/reports/csv.h"
#include "cli_client/terminal/table.h"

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

TEST(Cells, NeverRoundToAllOrNoneAndAreNeverFormulas) {
  EXPECT_EQ(terminal::Percent(99'999, 100'000), "99.9%");
  EXPECT_EQ(terminal::Percent(1, 100'000), "0.1%");
  EXPECT_EQ(terminal::Percent(0, 0), "-");
  EXPECT_EQ(reports::CsvCell("@127.0.0.1:1"), "'@127.0.0.1:1");
  EXPECT_EQ(reports::CsvCell(" =A(\"x\",1)"), "\"' =A(\"\"x\"\",1)\"");
}

}  // namespace
}  // namespace hangman::referee
