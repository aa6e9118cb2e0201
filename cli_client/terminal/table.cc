#include "cli_client/terminal/table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"

namespace hangman::terminal {

Bar::Bar(double length, double goodness) {
  constexpr std::array kColours = {Style::kBad, Style::kFair, Style::kGood};
  text_ = Render({{std::string(std::lround(length * 16), '#'),
                   kColours[(goodness >= 0.5 ? 1 : 0) + (goodness >= 0.8 ? 1 : 0)]}});
}

Table::Table(const std::vector<Heading>& headings) : widths_(headings.size()) {
  std::vector<std::string> cells;
  for (const Heading& heading : headings) {
    aligns_.push_back(heading.align);
    cells.push_back(heading.text);
  }
  AddRow(cells);
}

void Table::AddRow(const std::vector<std::string>& cells, const Bar& bar) {
  std::vector<std::string>& row = rows_.emplace_back();
  for (size_t column = 0; column < widths_.size(); ++column) {
    row.push_back(base::Printable(cells[column]));
    widths_[column] = std::max<size_t>(widths_[column], Columns(row.back()));
  }
  row.push_back(bar.text());
}

void Table::Print() {
  for (const std::vector<std::string>& row : rows_) {
    std::string line;
    for (size_t column = 0; column < widths_.size(); ++column) {
      const std::string padding(widths_[column] - Columns(row[column]), ' ');
      const bool left = aligns_[column] == Align::kLeft;
      absl::StrAppend(&line, left ? row[column] : padding, left ? padding : row[column], "  ");
    }
    std::cout << absl::StripTrailingAsciiWhitespace(line + row.back()) << '\n';
  }
  rows_.clear();
  std::cout.flush();
}

std::string Percent(int64_t part, int64_t whole) {
  if (whole == 0) return "-";
  double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  // Rounding must not turn "nearly all" into "all", or "a few" into "none".
  if (part > 0 && part < whole) percent = std::clamp(percent, 0.1, 99.9);
  return absl::StrFormat("%.1f%%", percent);
}

}  // namespace hangman::terminal
