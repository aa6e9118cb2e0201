#pragma once

#include <string>

namespace hangman::reports {

// `text` as a CSV cell that no spreadsheet takes for a formula.
std::string CsvCell(const std::string& text);

}  // namespace hangman::reports
