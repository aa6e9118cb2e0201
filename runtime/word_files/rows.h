// Rows of cells: what every format gives, and what table.h makes entries of.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

using Record = std::vector<absl::string_view>;
using Records = std::span<const Record>;

// The layout and the columns are worked out from this many rows.
inline constexpr size_t kSampledRows = 200;

struct Row {
  Record cells;
  int64_t position = 0;     // Its number, or its offset in Rows::text.
  absl::string_view group;  // The heading, key or lesson that it stands under.
};

struct Rows {
  // "line 7" or "row 7", for a message.
  std::string PlaceOf(const Row& row) const;
  std::vector<Record> Sample() const;

  // Gives the next row, or returns false. Call a copy, so that the rows can be read again.
  std::function<bool(Row&)> next;
  // The columns' names, if the format keeps them apart from the rows. Any may be empty. Without
  // this, a header is looked for among the first rows.
  std::optional<Record> header;
  std::optional<size_t> word_column;   // If the format says which it is.
  absl::string_view text;              // The whole file, if the rows are its lines.
  char delimiter = 0;                  // Between the cells of those lines, if they are CSV.
  absl::string_view unit = "row";      // What a message calls a row that is not a line.
  absl::string_view layout = "table";  // The layout that chooses a column.
};

// Holds text that is not in the file as it stands, such as what was unpacked or unescaped.
class TextStore {
 public:
  // The copy lasts as long as the store, and is valid UTF-8 without white space at its ends.
  absl::string_view Keep(absl::string_view text);
  // For a number that a program wrote. It gives "1.234" a fourth decimal, so that its point cannot
  // be taken for a thousands separator.
  absl::string_view KeepNumber(absl::string_view number);

 private:
  std::deque<std::string> blocks_;
};

// Rows in memory, for the formats that cannot be read a row at a time. It does not own their text.
class Table {
 public:
  // Adds `row` that many times, unless its cells are all empty. Fails at the limits of size.
  absl::Status Add(const Row& row, uint64_t times = 1);

  size_t size() const { return rows_.size(); }

  // The rows from `first` up to `end`. The table must outlive them.
  Rows rows(size_t first = 0, size_t end = SIZE_MAX) const;

 private:
  struct StoredRow {
    size_t first_cell;
    size_t width;
    int64_t position;
    absl::string_view group;
  };

  Record cells_;
  std::vector<StoredRow> rows_;
  uint64_t repeated_cells_ = 0;  // These two count a repeated row each time.
  uint64_t repeated_bytes_ = 0;
};

// Lengthens `cells` if it has to.
void SetCell(Record& cells, size_t column, absl::string_view text);

}  // namespace hangman::word_files
