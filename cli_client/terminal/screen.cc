#include "cli_client/terminal/screen.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace hangman::terminal {
namespace {

constexpr unsigned char kControlD = 0x04;

// The bytes of one key come together, so a pause this long ends it.
constexpr int kKeyGapMilliseconds = 30;

std::optional<unsigned char> ReadByte(int milliseconds) {
  pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  unsigned char byte = 0;
  if (poll(&input, 1, milliseconds) == 1 && read(STDIN_FILENO, &byte, 1) == 1) return byte;
  return std::nullopt;
}

// An arrow or a function key ends in a letter, which must not pass for a guess. False if the escape
// was a key of its own.
bool SkipKeySequence() {
  std::optional<unsigned char> byte = ReadByte(kKeyGapMilliseconds);
  if (!byte) return false;
  if (*byte != '[' && *byte != 'O') return true;
  do {
    byte = ReadByte(kKeyGapMilliseconds);
  } while (byte && (*byte < '@' || *byte == '['));
  return true;
}

char32_t ReadCharacter(unsigned char first) {
  std::string bytes(1, static_cast<char>(first));
  for (int more = std::countl_one(first) - 1; more > 0; --more) {
    if (const auto byte = ReadByte(kKeyGapMilliseconds)) bytes.push_back(static_cast<char>(*byte));
  }
  return base::Decode(bytes).front();
}

constexpr char32_t kOtherKey = 0;

// As Screen::ReadKey, but for a key that is waiting.
std::optional<char32_t> TakeKey() {
  const std::optional<unsigned char> byte = ReadByte(-1);
  if (!byte || *byte == kControlD) return std::nullopt;
  if (*byte == '\r' || *byte == '\n') return Screen::kEnter;
  if (*byte == '\b') return Screen::kBackspace;
  if (*byte == Screen::kEscape && !SkipKeySequence()) return Screen::kEscape;
  return *byte >= ' ' ? ReadCharacter(*byte) : kOtherKey;
}

}  // namespace

bool Screen::Available() {
  return IsCapableTerminal(STDIN_FILENO) && IsCapableTerminal(STDOUT_FILENO);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the mode to be set.
void Screen::Draw(const Picture& picture) const {
  winsize window{};
  const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0;
  const Size size = known ? Size{window.ws_col, window.ws_row} : Size{80, 24};
  const Lines lines = picture(size);
  // Each line is erased as it is reached. Erasing them all first would flicker.
  std::string frame = "\x1b[H";
  for (auto row = std::max<ptrdiff_t>(0, std::ssize(lines) - size.rows); row < std::ssize(lines);) {
    absl::StrAppend(&frame, "\x1b[K", Render(lines[row]));
    frame += ++row < std::ssize(lines) ? "\r\n" : "\x1b[J";
  }
  std::cout << frame << std::flush;
}

std::optional<char32_t> Screen::ReadKey(const Picture& picture) const {
  while (true) {
    Draw(picture);
    std::array<pollfd, 2> sources = {{{.fd = STDIN_FILENO, .events = POLLIN},
                                      {.fd = TerminalMode::redraws(), .events = POLLIN}}};
    poll(sources.data(), sources.size(), -1);
    std::array<char, 64> notices{};
    if (read(sources[1].fd, notices.data(), notices.size()) > 0 || sources[0].revents == 0)
      continue;

    if (const std::optional<char32_t> key = TakeKey(); key != kOtherKey) return key;
  }
}

void DropLateKeys() {
  constexpr int kPauseMilliseconds = 600;
  pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  while (tcflush(STDIN_FILENO, TCIFLUSH) == 0) {
    if (poll(&input, 1, kPauseMilliseconds) != 1 || input.revents != POLLIN) break;
  }
  tcflush(STDIN_FILENO, TCIFLUSH);  // A line without its Enter does not wake the poll.
}

std::optional<char32_t> AskKey(absl::string_view prompt) {
  const TerminalMode mode(TerminalMode::kKeys);
  std::cout << base::Printable(prompt) << std::flush;
  std::optional<char32_t> key = kOtherKey;
  for (pollfd input = {.fd = STDIN_FILENO, .events = POLLIN}; key == kOtherKey;) {
    if (poll(&input, 1, -1) == 1) key = TakeKey();
  }
  std::cout << '\n';
  return key;
}

}  // namespace hangman::terminal
