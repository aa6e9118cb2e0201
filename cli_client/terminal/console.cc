#include "cli_client/terminal/console.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "cli_client/terminal/terminal_mode.h"
#include "engine/base/text.h"
#include "runtime/system/lines.h"

namespace hangman::terminal {

void Say(absl::string_view line) { std::cout << base::Printable(line) << '\n'; }

void Warn(absl::string_view line) { std::cerr << "hangman: " + base::Printable(line) + "\n"; }

void SayEach(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) Say(line);
}

void WarnEach(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) Warn(line);
}

void SayJson(const system::Json& value) {
  std::cout << system::JsonLine(value) << '\n' << std::flush;
}

std::optional<std::string> ReadLine() {
  constexpr size_t kLongestLine = 1000;  // Far beyond any move, and far below a message's limit.
  std::string line;
  const system::LineEnd end = system::ReadLineFrom(std::cin, line);
  if (end == system::LineEnd::kTooLong) {
    Warn(std::string("a line of the input ") + system::kLineIsTooLong);
    std::cin.setstate(std::ios::badbit);
  }
  if (std::cin.bad() || (end == system::LineEnd::kEndOfInput && line.empty())) return std::nullopt;
  return base::AsUtf8(absl::StripAsciiWhitespace(line).substr(0, kLongestLine));
}

std::optional<std::string> Ask(absl::string_view prompt) {
  std::cout << base::Printable(prompt) << std::flush;
  std::optional<std::string> line = ReadLine();
  if (!line || isatty(STDIN_FILENO) == 0) Say();  // No Enter was echoed.
  return line;
}

std::optional<std::string> AskUnseen(absl::string_view prompt) {
  if (isatty(STDIN_FILENO) == 0) return ReadLine();
  const TerminalMode unseen(TerminalMode::kUnseenLines);
  std::cerr << prompt << std::flush;
  std::optional<std::string> line = ReadLine();
  if (!prompt.empty()) std::cerr << '\n';
  return line;
}

std::string Spaced(absl::string_view text) {
  std::string spaced;
  for (const char32_t character : base::Decode(text)) {
    if (!spaced.empty()) spaced.push_back(' ');
    base::AppendUtf8(character, spaced);
  }
  return spaced;
}

}  // namespace hangman::terminal
