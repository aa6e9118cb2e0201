// Text with colour.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::terminal {

enum class Style : uint8_t {
  kPlain,
  kBold,
  kFaint,
  kGood,
  kFair,
  kBad,
  kWhiteOnBlack,
  // Backgrounds, each from the palest to the strongest.
  kGreen1,
  kGreen2,
  kGreen3,
  kRed1,
  kRed2,
  kRed3,
};

struct Span {
  std::string text;
  Style style = Style::kPlain;
};
using Line = std::vector<Span>;
using Lines = std::vector<Line>;

// Whether `descriptor` is a terminal that understands control codes.
bool IsCapableTerminal(int descriptor);

// For standard output: printable, and styled on a terminal unless NO_COLOR is set.
std::string Render(const Line& line);
void SayLines(const Lines& lines);

// The width of text on a terminal.
int Columns(absl::string_view text);
int Columns(const Line& line);

// Breaks text between words, or within one that is too long.
std::vector<std::string> Wrap(absl::string_view text, int columns);

}  // namespace hangman::terminal
