#include "chooser_service/guess_limiter.h"

#include <gtest/gtest.h>

namespace hangman::chooser_service {
namespace {

TEST(GuessLimiter, SlowsOnlyTheAddressThatGuessesWrong) {
  GuessLimiter limiter;
  const absl::Time start = absl::UnixEpoch();
  for (int i = 0; i < 10 * GuessLimiter::kWrongAtOnce; ++i) {
    ASSERT_TRUE(limiter.Admit("ipv4:10.0.0.1:4000", start).ok());
    limiter.Forgive("ipv4:10.0.0.1:4000");
  }
  int admitted = 0;
  for (int port = 0; port < 1000; ++port)
    admitted += limiter.Admit("ipv4:10.0.0.1:" + std::to_string(port), start).ok() ? 1 : 0;
  EXPECT_EQ(admitted, GuessLimiter::kWrongAtOnce);
  EXPECT_TRUE(limiter.Admit("ipv4:10.0.0.2:1", start).ok());
  EXPECT_TRUE(limiter.Admit("ipv4:10.0.0.1:1", start + GuessLimiter::kTimeForWrong).ok());
  EXPECT_FALSE(limiter.Admit("ipv4:10.0.0.1:1", start + GuessLimiter::kTimeForWrong).ok());
}

}  // namespace

}  // namespace hangman::chooser_service
