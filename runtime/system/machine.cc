#include "runtime/system/machine.h"

#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"

namespace hangman::system {
namespace {

constexpr int64_t kNoMemoryLimit = std::numeric_limits<int64_t>::max();

// The usual 8 MB are far more than any thread here needs.
constexpr size_t kSmallStackBytes = 1 << 20;

// malloc sets aside 64 MB for each of its arenas, so together they get an eighth of the limit.
constexpr int64_t kBytesForEachArena = 512 << 20;

int64_t ProcessMemoryLimit() {
  rlim_t lowest = kNoMemoryLimit;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) lowest = std::min(lowest, limit.rlim_cur);
  }
  return static_cast<int64_t>(lowest);
}

}  // namespace

int64_t UsableMemory() {
  return std::min({int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE),
                   ContainerLimits::Read().memory, ProcessMemoryLimit()});
}

void FitThreadsToMemoryLimit() {
  const int64_t limit = ProcessMemoryLimit();
  if (limit == kNoMemoryLimit) return;
  const int64_t usual_arenas = int64_t{8} * UsableCores();
  const int64_t arenas = std::clamp<int64_t>(limit / kBytesForEachArena, 1, usual_arenas);
  mallopt(M_ARENA_MAX, static_cast<int>(arenas));  // NOLINT(concurrency-mt-unsafe)
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kSmallStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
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
