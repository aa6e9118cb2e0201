#include "cli_client/terminal/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"

namespace hangman::terminal {
namespace {

constexpr absl::Duration kRedrawTime = absl::Milliseconds(100);
constexpr int64_t kBarWidth = 20;
constexpr const char* kEraseLine = "\r\x1b[K";

size_t TerminalWidth() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress()
    : enabled_(IsCapableTerminal(STDERR_FILENO)), next_draw_(absl::Now() + kRedrawTime) {}

void Progress::Show(int64_t done, int64_t total, absl::string_view label) {
  if (enabled_ && absl::Now() >= next_draw_) ShowNow(done, total, label);
}

void Progress::ShowNow(int64_t done, int64_t total, absl::string_view label) {
  if (!enabled_) return;
  next_draw_ = absl::Now() + kRedrawTime;
  const int64_t filled =
      std::clamp<int64_t>(kBarWidth * done / std::max<int64_t>(total, 1), 0, kBarWidth);
  const std::string line =
      absl::StrCat("[", std::string(filled, '#'), std::string(kBarWidth - filled, '.'), "] ",
                   base::Grouped(done), "/", base::Grouped(total), " ", base::Printable(label));
  // A line that wrapped could not be erased.
  std::cerr << kEraseLine + base::Encode(base::Decode(line).substr(0, TerminalWidth() - 1));
  drawn_ = true;
}

void Progress::Clear() {
  if (drawn_) std::cerr << kEraseLine;
  drawn_ = false;
}

}  // namespace hangman::terminal
