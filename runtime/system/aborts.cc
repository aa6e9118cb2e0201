#include "runtime/system/aborts.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "absl/strings/string_view.h"
#include "runtime/system/descriptor.h"

namespace hangman::system {

void ExplainAborts() {
  std::signal(SIGABRT, [](int /*signal*/) {
    // The aborting thread's last error is still there. EAGAIN is what a thread without a stack
    // gives.
    if (errno != ENOMEM && errno != EAGAIN) return;
    const Descriptor errors(STDERR_FILENO);
    for (const absl::string_view part : {"hangman: it seems to be ", kOutOfMemory, "\n"})
      errors.Write(part);
  });
}

}  // namespace hangman::system
