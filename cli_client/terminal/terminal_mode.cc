#include "cli_client/terminal/terminal_mode.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>

namespace hangman::terminal {
namespace {

constexpr std::array kTerminalSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV,
                                         SIGBUS, SIGFPE,  SIGILL, SIGTSTP, SIGCONT, SIGWINCH};

// The alternate screen, without wrapping, so that a line too long for it cannot push others away.
constexpr absl::string_view kEnterScreen = "\x1b[?1049h\x1b[?7l";
constexpr absl::string_view kLeaveScreen = "\x1b[?7h\x1b[?1049l";

// A signal may come on any of gRPC's threads. All that its handler touches is here, and is either
// atomic or written only while no handler is installed.
struct TerminalState {
  termios original;
  termios changed;
  bool full_screen;
  std::atomic<bool> entered;
  std::array<int, 2> redraws = {-1, -1};
  std::array<char, 2000> farewell;
  std::atomic<size_t> farewell_size;
  std::array<struct sigaction, kTerminalSignals.size()> earlier;
} terminal_state;

void Emit(int descriptor, absl::string_view bytes) {
  [[maybe_unused]] const ssize_t written = write(descriptor, bytes.data(), bytes.size());
}

void EnterMode() {
  tcsetattr(STDIN_FILENO, TCSADRAIN, &terminal_state.changed);
  if (!terminal_state.entered.exchange(true) && terminal_state.full_screen) {
    Emit(STDOUT_FILENO, kEnterScreen);
  }
}

void LeaveMode() {
  if (!terminal_state.entered.exchange(false)) return;
  if (terminal_state.full_screen) Emit(STDOUT_FILENO, kLeaveScreen);
  tcsetattr(STDIN_FILENO, TCSADRAIN, &terminal_state.original);
}

// Does what the signal does without a handler. That returns if it only stops the process.
void TakeUsualAction(int signal) {
  struct sigaction usual = {};
  struct sigaction handled = {};
  usual.sa_handler = SIG_DFL;
  sigaction(signal, &usual, &handled);
  raise(signal);
  sigaction(signal, &handled, nullptr);
}

void OnTerminalSignal(int signal) {
  const int error = errno;
  if (signal != SIGWINCH && signal != SIGCONT) {
    LeaveMode();
    if (signal != SIGTSTP) {
      Emit(STDOUT_FILENO, {terminal_state.farewell.data(), terminal_state.farewell_size});
    }
    TakeUsualAction(signal);
  }
  if (signal != SIGWINCH) EnterMode();
  Emit(terminal_state.redraws[1], "!");
  errno = error;
}

}  // namespace

TerminalMode::TerminalMode(Kind kind) {
  std::cout.flush();
  TerminalState& state = terminal_state;
  if (state.redraws[0] < 0 && pipe2(state.redraws.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
    state.redraws = {-1, -1};  // Then the next key redraws.
  }
  tcgetattr(STDIN_FILENO, &state.original);
  state.full_screen = kind == kFullScreen;
  state.farewell_size = 0;
  state.changed = state.original;
  state.changed.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  if (kind != kUnseenLines) {
    state.changed.c_lflag &= ~static_cast<tcflag_t>(ICANON);
    state.changed.c_cc[VMIN] = 1;
    state.changed.c_cc[VTIME] = 0;
  }
  struct sigaction action = {};
  action.sa_handler = OnTerminalSignal;
  action.sa_flags = SA_RESTART | SA_NODEFER;
  for (size_t i = 0; i < kTerminalSignals.size(); ++i) {
    sigaction(kTerminalSignals[i], nullptr, &state.earlier[i]);
    if (state.earlier[i].sa_handler != SIG_IGN) sigaction(kTerminalSignals[i], &action, nullptr);
  }
  EnterMode();
}

TerminalMode::~TerminalMode() {
  std::cout.flush();
  LeaveMode();
  for (size_t i = 0; i < kTerminalSignals.size(); ++i) {
    sigaction(kTerminalSignals[i], &terminal_state.earlier[i], nullptr);
  }
}

void TerminalMode::SetFarewell(absl::string_view text) {
  terminal_state.farewell_size = 0;
  terminal_state.farewell_size =
      text.copy(terminal_state.farewell.data(), terminal_state.farewell.size());
}

int TerminalMode::redraws() { return terminal_state.redraws[0]; }

}  // namespace hangman::terminal
