#include "runtime/system/aborts.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <tuple>

#include "absl/strings/string_view.h"
#include "engine/base/error.h"

namespace hangman::system {

constexpr const char* kOutOfMemory = "out of memory; allow the program more";

absl::Status OutOfMemoryError() { return base::Error(base::Reason::kOutOfMemory, kOutOfMemory); }

void ExplainAborts() {
  std::signal(SIGABRT, [](int /*signal*/) {
    // The aborting thread's last error is still there. EAGAIN is what a thread without a stack
    // gives.
    if (errno == ENOMEM || errno == EAGAIN) {
      for (const absl::string_view part : {"hangman: aborted, and may be ", kOutOfMemory, "\n"})
        std::ignore = write(STDERR_FILENO, part.data(), part.size());
    }
    std::signal(SIGABRT, SIG_DFL);
    std::raise(SIGABRT);
  });
}

}  // namespace hangman::system
