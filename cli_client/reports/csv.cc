#include "cli_client/reports/csv.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"

namespace hangman::reports {

std::string CsvCell(const std::string& text) {
  std::string cell = base::Printable(text);
  if (const size_t first = cell.find_first_not_of(' ');
      first != std::string::npos && absl::StrContains("=+-@", cell[first])) {
    cell.insert(0, "'");
  }
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return absl::StrCat("\"", absl::StrReplaceAll(cell, {{"\"", "\"\""}}), "\"");
}

}  // namespace hangman::reports
