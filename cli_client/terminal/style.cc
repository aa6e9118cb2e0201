#include "cli_client/terminal/style.h"

#include <unicode/uchar.h>
#include <unistd.h>

#include <array>
#include <iostream>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman::terminal {
namespace {

// By Style. A background brings its own text colour, to be legible on light and dark terminals.
constexpr std::array<const char*, 13> kStyleCodes = {"",
                                                     "1",
                                                     "2",
                                                     "32",
                                                     "33",
                                                     "31",
                                                     "97;40",
                                                     "38;5;16;48;5;194",
                                                     "38;5;16;48;5;120",
                                                     "38;5;16;48;5;40",
                                                     "38;5;16;48;5;224",
                                                     "38;5;16;48;5;217",
                                                     "38;5;16;48;5;203"};

int ColumnsOf(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if (u_charType(code) == U_NON_SPACING_MARK) return 0;
  const int32_t width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

bool IsCapableTerminal(int descriptor) {
  return isatty(descriptor) == 1 && system::Environment("TERM") != "dumb";
}

std::string Render(const Line& line) {
  static const bool kColours = IsCapableTerminal(STDOUT_FILENO) && !system::Environment("NO_COLOR");
  std::string text;
  for (const Span& span : line) {
    if (!kColours || span.style == Style::kPlain || span.text.empty()) {
      text += base::Printable(span.text);
    } else {
      absl::StrAppend(&text, "\x1b[", kStyleCodes[static_cast<size_t>(span.style)], "m",
                      base::Printable(span.text), "\x1b[0m");
    }
  }
  return text;
}

void SayLines(const Lines& lines) {
  for (const Line& line : lines) {
    std::cout << absl::StripTrailingAsciiWhitespace(Render(line)) << '\n';
  }
}

int Columns(absl::string_view text) {
  int columns = 0;
  for (const char32_t character : base::Decode(text)) columns += ColumnsOf(character);
  return columns;
}

int Columns(const Line& line) {
  int columns = 0;
  for (const Span& span : line) columns += Columns(base::Printable(span.text));
  return columns;
}

std::vector<std::string> Wrap(absl::string_view text, int columns) {
  std::vector<std::string> lines(1);
  for (const char32_t character : base::Decode(base::Printable(text))) {
    if (Columns(lines.back()) + ColumnsOf(character) > columns && !lines.back().empty()) {
      const size_t space = character == U' ' ? std::string::npos : lines.back().rfind(' ');
      std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
      lines.back() = lines.back().substr(0, space);
      lines.push_back(std::move(carried));
      if (character == U' ') continue;
    }
    base::AppendUtf8(character, lines.back());
  }
  return lines;
}

}  // namespace hangman::terminal
