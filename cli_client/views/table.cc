#include "cli_client/views/table.h"

#include <algorithm>
#include <iostream>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {

Table::Table(const std::vector<Heading>& headings) : widths_(headings.size()) {
  std::vector<std::string> cells;
  for (const Heading& heading : headings) {
    aligns_.push_back(heading.align);
    cells.push_back(heading.text);
  }
  AddRow(cells);
}

void Table::AddRow(const std::vector<std::string>& cells) {
  std::vector<std::string>& row = rows_.emplace_back();
  for (size_t column = 0; column < widths_.size(); ++column) {
    row.push_back(Printable(cells[column]));
    widths_[column] = std::max(widths_[column], Decode(row.back()).size());
  }
}

void Table::Print() {
  for (const std::vector<std::string>& row : rows_) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths_[column] - Decode(row[column]).size(), ' ');
      const bool left = aligns_[column] == Align::kLeft;
      absl::StrAppend(&line, left ? row[column] : padding, left ? padding : row[column], "  ");
    }
    Say(absl::StripTrailingAsciiWhitespace(line));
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

}  // namespace hangman
