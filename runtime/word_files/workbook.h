// A spreadsheet's sheets, and the choice among them.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/word_files/archive.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

struct Sheet {
  absl::string_view name;
  size_t first_row = 0;  // Its rows in the workbook's table.
  size_t end_row = 0;
  bool hidden = false;
};

struct Workbook {
  TextStore store;
  Table table;  // One for all the sheets, so that its limits are for the whole file.
  std::vector<Sheet> sheets;
};

absl::Status ParseXlsx(ZipFile& zip, Workbook& workbook);
absl::Status ParseOds(ZipFile& zip, Workbook& workbook);

// Reads the sheet that the layout names, or else all that hold words, each as a category. Returns
// the name of the layout.
absl::StatusOr<std::string> ReadWorkbook(const Workbook& workbook, Collector& collector);

}  // namespace hangman::word_files
