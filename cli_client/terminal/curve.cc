#include "cli_client/terminal/curve.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"

namespace hangman::terminal {

Lines DrawCurve(std::span<const double> shares, const std::string& end) {
  constexpr int kRows = 10;
  double top = 10;  // In per cent, and a multiple of the rows.
  for (const double share : shares) top = std::max(top, std::ceil(share * kRows) * kRows);
  Lines lines;
  for (int row = kRows; row > 0; --row) {
    std::string columns;
    for (const double share : shares) {
      const double filled = (share * 100 / top * kRows) - (row - 1);
      const char part = filled > 0 ? '.' : ' ';
      columns.push_back(filled >= 0.5 ? '#' : part);
    }
    lines.push_back({{row % 2 == 0 ? absl::StrFormat("%3.0f%% |", top * row / kRows) : "     |"},
                     {columns, Style::kGood}});
  }
  lines.push_back({{"  0% +" + std::string(shares.size(), '-')}});
  lines.push_back({{absl::StrFormat("     0 %*s", static_cast<int>(shares.size()) - 1, end)}});
  return lines;
}

}  // namespace hangman::terminal
