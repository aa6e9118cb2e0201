#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/scratch.h"

namespace hangman {

struct Launch {
  std::vector<std::string> command;
  std::string input;
  std::vector<std::string> environment;  // NAME=VALUE. Only PATH is inherited.
};

struct Finished {
  int status;  // The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
  double peak_megabytes;  // Resident, as last seen while it ran.
};

// A child process, in a folder of its own. It is killed if it is still running when this ends.
class Process {
 public:
  explicit Process(Launch launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  std::string out() const { return ReadFile(scratch_.Path("out")); }
  std::string err() const { return ReadFile(scratch_.Path("err")); }

  bool Running();
  void Signal(int signal);  // With SIGSTOP, returns once the process has stopped.
  Finished Wait();

 private:
  Scratch scratch_;
  pid_t pid_ = 0;
  std::optional<int> status_;
  double peak_megabytes_ = 0;
};

// As exec takes them.
std::vector<char*> Pointers(std::vector<std::string>& strings);

// Polls until `done`, and throws if that takes so long that something must hang.
void WaitUntil(const std::string& what, const std::function<bool()>& done);

}  // namespace hangman
