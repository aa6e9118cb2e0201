#include "runtime/server/program/process.h"

#include <unistd.h>

#include "absl/strings/str_cat.h"
#include "absl/synchronization/mutex.h"
#include "runtime/rpc/setup.h"
#include "runtime/system/machine.h"

namespace hangman::server {

void SetUpServer() {
  system::FitThreadsToMemoryLimit();
  rpc::SetUpGrpc();
  // Debian builds Abseil with this on, and its cost grows with the number of threads.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  // A connection that was closed, or a file at its size limit, should fail one write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

sigset_t BlockStopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

void ExitSoon() {
  std::signal(SIGALRM, [](int) { _exit(1); });
  alarm(9);
}

absl::Status CannotListen(const rpc::Address& address, absl::string_view reason) {
  return absl::UnavailableError(absl::StrCat("cannot listen on ", address.ToString(), ": ", reason,
                                             "; give another with --listen"));
}

}  // namespace hangman::server
