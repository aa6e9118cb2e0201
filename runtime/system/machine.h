#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace hangman::system {

// The machine's memory in bytes, or the limit of this process or of its container if that is lower.
int64_t UsableMemory();

// Under `ulimit -v` or `-d`, memory that is set aside counts even if it is never used. If there is
// such a limit, this makes each thread set aside less. Call it before any thread starts.
void FitThreadsToMemoryLimit();

// The cores that this process may run on, or its container's quota of them if that is lower.
int UsableCores();

// The lowest limits of the control groups that `membership` lists and of their parents, under
// `root`. `membership` is as in /proc/self/cgroup. A part of a core counts as a whole one.
struct ContainerLimits {
  static ContainerLimits Read(const std::filesystem::path& membership = "/proc/self/cgroup",
                              const std::filesystem::path& root = "/sys/fs/cgroup");

  int64_t memory = std::numeric_limits<int64_t>::max();
  int64_t cores = std::numeric_limits<int64_t>::max();
};

}  // namespace hangman::system
