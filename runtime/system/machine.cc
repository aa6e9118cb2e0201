#include "runtime/system/machine.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"

namespace hangman::system {

int64_t UsableMemory() {
  const int64_t machine = int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return std::min(machine,
                  ContainerMemoryLimit("/proc/self/cgroup", "/sys/fs/cgroup").value_or(machine));
}

std::optional<int64_t> ContainerMemoryLimit(const std::filesystem::path& membership,
                                            const std::filesystem::path& root) {
  std::optional<int64_t> lowest;
  std::ifstream groups(membership);
  for (std::string line; std::getline(groups, line);) {
    // Version 2 of control groups names no controller. Version 1 has a line and a folder for each.
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3 || !(fields[1].empty() || fields[1] == "memory")) continue;
    const char* const file = fields[1].empty() ? "memory.max" : "memory.limit_in_bytes";
    std::filesystem::path folder = root / fields[1];
    for (const absl::string_view part : absl::StrSplit(fields[2], '/')) {
      folder /= std::string(part);
      if (int64_t limit = 0; std::ifstream(folder / file) >> limit)
        lowest = std::min(limit, lowest.value_or(limit));
    }
  }
  return lowest;
}

}  // namespace hangman::system
