#include "tests/support/terminal.h"

#include <fcntl.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace hangman {
namespace {

std::string WithoutCodes(absl::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\x1b') {
      i = std::min(text.find_first_of("HJKhlm", i), text.size());
    } else if (text[i] != '\r') {
      plain += text[i];
    }
  }
  return plain;
}

}  // namespace

Terminal::Terminal(Launch launch) {
  const winsize size = {.ws_row = 24, .ws_col = 80};
  if (openpty(&master_, &slave_, nullptr, nullptr, &size) != 0) throw std::runtime_error("no pty");
  fcntl(master_, F_SETFL, O_NONBLOCK);
  const std::vector<char*> command = Pointers(launch.command);
  const std::vector<char*> environment = Pointers(launch.environment);
  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ > 0) return;
  close(master_);
  for (const int ignored : {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU, SIGHUP}) signal(ignored, SIG_DFL);
  login_tty(slave_);  // NOLINT(concurrency-mt-unsafe): the child has one thread.
  execve(command[0], command.data(), environment.data());
  _exit(127);
}

Terminal::~Terminal() {
  if (!status_) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  close(master_);
  close(slave_);
}

void Terminal::Type(const std::string& keys) const {
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("cannot type");
  }
}

void Terminal::Resize(int columns, int rows) const {
  const winsize size = {.ws_row = static_cast<uint16_t>(rows),
                        .ws_col = static_cast<uint16_t>(columns)};
  ioctl(master_, TIOCSWINSZ, &size);
}

void Terminal::Read() {
  std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(master_, bytes.data(), bytes.size())) > 0;) {
    output_.append(bytes.data(), size);
  }
}

void Terminal::Expect(const std::string& text) {
  try {
    WaitUntil("the terminal shows " + text, [&] {
      Read();
      return output_.find(text, seen_) != std::string::npos;
    });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(error.what() + ("\n" + WithoutCodes(output_.substr(seen_))));
  }
  seen_ = output_.find(text, seen_) + text.size();
}

std::vector<std::string> Terminal::ExpectScreen(const std::string& text) {
  while (true) {
    Expect("\x1b[H");
    const size_t start = seen_;
    Expect("\x1b[J");
    const std::string screen = WithoutCodes(output_.substr(start, seen_ - start));
    if (absl::StrContains(screen, text)) return absl::StrSplit(screen, '\n');
  }
}

int Terminal::Wait() {
  int status = 0;
  WaitUntil("the program ends", [&] {
    Read();
    return waitpid(pid_, &status, WNOHANG) == pid_;
  });
  Read();
  status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return *status_;
}

bool Terminal::IsRestored() const {
  termios modes{};
  tcgetattr(slave_, &modes);
  const size_t last_switch = output_.rfind("\x1b[?1049");
  return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 &&
         (last_switch == std::string::npos || output_[last_switch + 7] == 'l');
}

}  // namespace hangman
