// What the first rows of a table say about its header and its columns.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/rows.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// The cell without a marker or quotes. Empty if the row is shorter.
absl::string_view CellOf(const Record& record, size_t column);

// The number of columns that are looked at.
size_t WidthOf(const Record& header, Records rows);

template <typename Test>
std::vector<size_t> ColumnsWhere(size_t width, Test test) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < width; ++column) {
    if (test(column)) columns.push_back(column);
  }
  return columns;
}

// Whether more than half of the cells that are not empty pass `test`.
template <typename Test>
bool MostCells(Records rows, size_t column, Test test) {
  int lead = 0;
  for (const Record& row : rows) {
    if (const absl::string_view cell = CellOf(row, column); !cell.empty())
      lead += test(cell) ? 1 : -1;
  }
  return lead > 0;
}

// Whether a column's cells repeat, as parts of speech, levels and topics do.
bool IsCategory(Records rows, size_t column);

// The number of rows down to and including the header, or 0. `name`, if not empty, is in it.
size_t CountHeaderRows(Records records, absl::string_view name);

// The column that `choice` gives by its number or name, or else the only one that holds words.
// A refusal offers the columns as values of `layout`.
absl::StatusOr<size_t> ChooseColumn(const Record& header, Records rows, absl::string_view choice,
                                    absl::string_view layout, const ReadingOptions& options);

}  // namespace hangman::word_files
