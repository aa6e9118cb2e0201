#include "runtime/system/lines.h"

#include <array>

namespace hangman::system {

LineEnd ReadLineFrom(std::istream& input, std::string& line) {
  constexpr size_t kLongestLine = 1 << 20;
  std::array<char, 1024> piece{};
  for (line.clear(); line.size() <= kLongestLine; input.clear()) {
    const bool whole = input.getline(piece.data(), piece.size()).good();
    line.append(piece.data(), input.gcount() - (whole ? 1 : 0));
    if (whole) return LineEnd::kNewline;
    if (input.eof() || input.bad() || input.gcount() == 0) return LineEnd::kEndOfInput;
  }
  return LineEnd::kTooLong;
}

}  // namespace hangman::system
