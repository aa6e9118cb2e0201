#include "runtime/system/machine.h"

#include <gtest/gtest.h>

#include "runtime/flags/shared_flags.h"
#include "tests/support/scratch.h"

namespace hangman::system {
namespace {

TEST(ContainerLimits, AreTheLowestOnTheWayDownInEitherVersion) {
  const Scratch scratch;
  const auto limit = [&](const std::string& groups) {
    return ContainerLimits::Read(scratch.Write("groups", groups), scratch.Path("fs"));
  };
  scratch.Write("fs/memory.max", "max\n");
  scratch.Write("fs/box/memory.max", "3000\n");
  scratch.Write("fs/box/task/memory.max", "5000\n");
  scratch.Write("fs/memory/memory.limit_in_bytes", "700\n");
  scratch.Write("fs/cpu.max", "max 100000\n");
  scratch.Write("fs/box/task/cpu.max", "150000 100000\n");
  scratch.Write("fs/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  scratch.Write("fs/cpu,cpuacct/box/cpu.cfs_quota_us", "20000\n");
  scratch.Write("fs/cpu,cpuacct/box/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(limit("0::/\n").memory, ContainerLimits().memory);
  EXPECT_EQ(limit("0::/\n").cores, ContainerLimits().cores);
  EXPECT_EQ(limit("0::/box/task\n").memory, 3000);
  EXPECT_EQ(limit("0::/box/task\n").cores, 2);
  const ContainerLimits version_1 = limit("5:cpu,cpuacct:/box\n4:memory:/docker/unseen\n");
  EXPECT_EQ(version_1.memory, 700);
  EXPECT_EQ(version_1.cores, 1);
}

TEST(UsualSearchMemory, IsAQuarterOfALargeMachineAndHalfOfASmallOne) {
  constexpr int64_t kMegabyte = 1 << 20;
  EXPECT_EQ(flags::UsualSearchMemory(8192 * kMegabyte), 2048 * kMegabyte);
  EXPECT_EQ(flags::UsualSearchMemory(1500 * kMegabyte), 512 * kMegabyte);
  EXPECT_EQ(flags::UsualSearchMemory(256 * kMegabyte), 128 * kMegabyte);
}

}  // namespace

}  // namespace hangman::system
