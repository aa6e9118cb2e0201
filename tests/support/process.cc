#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "absl/time/clock.h"

namespace hangman {
std::vector<char*> Pointers(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

Process::Process(Launch launch) {
  scratch_.Write("in", launch.input);
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets variables after main has begun.
  if (const char* path = std::getenv("PATH"))
    launch.environment.push_back(std::string("PATH=") + path);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, scratch_.Path("").c_str());
  posix_spawn_file_actions_addopen(&actions, 0, "in", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, "out", O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, "err", O_WRONLY | O_CREAT, 0600);
  // A shell starts background jobs with SIGINT ignored, and children would inherit that.
  posix_spawnattr_t attributes;
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const int error =
      posix_spawnp(&pid_, launch.command[0].c_str(), &actions, &attributes,
                   Pointers(launch.command).data(), Pointers(launch.environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + launch.command[0]);
}

Process::~Process() {
  if (!Running()) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

bool Process::Running() {
  // Not from wait4, whose figure starts at the size of the parent.
  const std::string facts = status_ ? "" : ReadFile("/proc/" + std::to_string(pid_) + "/status");
  if (const size_t peak = facts.find("VmHWM:"); peak != std::string::npos) {
    peak_megabytes_ = std::stod(facts.substr(peak + 6)) / 1024;
  }
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

void Process::Signal(int signal) {
  if (!Running()) return;
  kill(pid_, signal);
  // Its threads run on for a moment after the signal, and could still answer a call.
  siginfo_t change;
  if (signal == SIGSTOP) waitid(P_PID, pid_, &change, WSTOPPED | WEXITED | WNOWAIT);
}

Finished Process::Wait() {
  WaitUntil("the process ends", [&] { return !Running(); });
  return {.status = status_.value_or(-1),
          .out = out(),
          .err = err(),
          .peak_megabytes = peak_megabytes_};
}

void WaitUntil(const std::string& what, const std::function<bool()>& done) {
  const absl::Time limit = absl::Now() + absl::Minutes(4);
  while (!done()) {
    if (absl::Now() > limit) throw std::runtime_error("gave up waiting until " + what);
    absl::SleepFor(absl::Milliseconds(2));
  }
}

}  // namespace hangman
