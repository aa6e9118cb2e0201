#include "runtime/system/machine.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"

namespace hangman::system {

int64_t UsableMemory() {
  return std::min(int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE),
                  ContainerLimits::Read().memory);
}

int UsableCores() {
  cpu_set_t allowed;
  const int64_t cores = sched_getaffinity(0, sizeof(allowed), &allowed) == 0
                            ? CPU_COUNT(&allowed)
                            : sysconf(_SC_NPROCESSORS_ONLN);
  return static_cast<int>(std::min(cores, ContainerLimits::Read().cores));
}

ContainerLimits ContainerLimits::Read(const std::filesystem::path& membership,
                                      const std::filesystem::path& root) {
  ContainerLimits limits;
  std::ifstream groups(membership);
  for (std::string line; std::getline(groups, line);) {
    // Version 2 of control groups names no controller. Version 1 has a line and a folder for each.
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const bool version_2 = fields[1].empty();
    if (!version_2 && fields[1] != "memory" && fields[1] != "cpu" && fields[1] != "cpu,cpuacct")
      continue;
    std::filesystem::path folder = root / fields[1];
    for (const absl::string_view part : absl::StrSplit(fields[2], '/')) {
      folder /= std::string(part);
      if (int64_t bytes = 0;
          std::ifstream(folder / (version_2 ? "memory.max" : "memory.limit_in_bytes")) >> bytes)
        limits.memory = std::min(limits.memory, bytes);
      int64_t quota = 0;
      int64_t period = 0;
      if (version_2) {
        std::ifstream(folder / "cpu.max") >> quota >> period;
      } else {
        std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
        std::ifstream(folder / "cpu.cfs_period_us") >> period;
      }
      if (quota > 0 && period > 0)
        limits.cores = std::min(limits.cores, (quota + period - 1) / period);
    }
  }
  return limits;
}

}  // namespace hangman::system
