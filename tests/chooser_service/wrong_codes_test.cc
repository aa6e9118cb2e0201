#include "chooser_service/wrong_codes.h"

#include <gtest/gtest.h>

namespace hangman::chooser_service {
namespace {

TEST(WrongCodes, SlowOnlyTheAddressThatTriesThem) {
  WrongCodes codes;
  const absl::Time start = absl::UnixEpoch();
  for (int i = 0; i < 10 * WrongCodes::kAtOnce; ++i)
    ASSERT_TRUE(codes.Admit("10.0.0.1", /*wrong=*/false, start).ok());
  int admitted = 0;
  for (int i = 0; i < 1000; ++i) admitted += codes.Admit("10.0.0.1", true, start).ok() ? 1 : 0;
  EXPECT_EQ(admitted, WrongCodes::kAtOnce);
  EXPECT_FALSE(codes.Admit("10.0.0.1", false, start).ok());
  EXPECT_TRUE(codes.Admit("10.0.0.2", true, start).ok());
  EXPECT_TRUE(codes.Admit("10.0.0.1", true, start + WrongCodes::kTimeForOne).ok());
  EXPECT_FALSE(codes.Admit("10.0.0.1", true, start + WrongCodes::kTimeForOne).ok());
}

}  // namespace
}  // namespace hangman::chooser_service
