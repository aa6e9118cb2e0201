#include "runtime/system/machine.h"

#include <gtest/gtest.h>

#include "runtime/flags/shared_flags.h"
#include "tests/support/scratch.h"

namespace hangman::system {
namespace {

TEST(ContainerMemoryLimit, IsTheLowestOnTheWayDownInEitherVersion) {
  const Scratch scratch;
  const auto limit = [&](const std::string& groups) {
    return ContainerMemoryLimit(scratch.Write("groups", groups), scratch.Path("fs"));
  };
  scratch.Write("fs/memory.max", "max\n");
  scratch.Write("fs/box/memory.max", "3000\n");
  scratch.Write("fs/box/task/memory.max", "5000\n");
  scratch.Write("fs/memory/memory.limit_in_bytes", "700\n");
  EXPECT_EQ(limit("0::/\n"), std::nullopt);
  EXPECT_EQ(limit("0::/box/task\n"), 3000);
  EXPECT_EQ(limit("5:cpu:/box\n4:memory:/docker/unseen\n"), 700);
}

TEST(UsualSearchMemory, IsAQuarterOfALargeMachineAndHalfOfASmallOne) {
  constexpr int64_t kMegabyte = 1 << 20;
  EXPECT_EQ(flags::UsualSearchMemory(8192 * kMegabyte), 2048 * kMegabyte);
  EXPECT_EQ(flags::UsualSearchMemory(1500 * kMegabyte), 512 * kMegabyte);
  EXPECT_EQ(flags::UsualSearchMemory(256 * kMegabyte), 128 * kMegabyte);
}

}  // namespace

}  // namespace hangman::system
