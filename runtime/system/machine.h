#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace hangman::system {

// The machine's memory in bytes, or the limit of this process's container if that is lower.
int64_t UsableMemory();

// The lowest memory limit of the control groups that `membership` lists and of their parents, under
// `root`. `membership` is as in /proc/self/cgroup.
std::optional<int64_t> ContainerMemoryLimit(const std::filesystem::path& membership,
                                            const std::filesystem::path& root);

}  // namespace hangman::system
