#include "runtime/word_files/table.h"

#include <algorithm>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/records.h"

namespace hangman::word_files {
namespace {

// A spreadsheet's last row of sums. An entry "total" is written like the one above it.
bool IsTotal(absl::string_view cell, absl::string_view above) {
  return (absl::EqualsIgnoreCase(cell, "total") || absl::EqualsIgnoreCase(cell, "sum")) &&
         CaseOf(cell) != CaseOf(above);
}

}  // namespace

bool IsRunOfEntries(absl::string_view text) {
  const std::vector<Record> records = SampleRecords(text, FindDelimiter(text));
  std::vector<base::Folded> cells;
  size_t words = 0;
  size_t widest = 0;
  size_t rows_with_text = 0;
  bool ragged = false;
  for (const Record& record : records) {
    ragged = ragged || record.size() != records.front().size();
    widest = std::max(widest, record.size());
    bool has_text = false;
    for (size_t column = 0; column < record.size(); ++column) {
      const absl::string_view cell = absl::StripSuffix(CellOf(record, column), ".");
      if (cell.empty()) continue;
      cells.push_back(base::Fold(cell));
      const bool word = IsWordLike(cell);
      words += word ? 1 : 0;
      has_text = has_text || !word;
    }
    rows_with_text += has_text ? 1 : 0;
  }
  if (records.empty() ||
      std::ranges::count_if(records.front(), NamesAColumn) * 2 > std::ssize(records.front()))
    return false;
  if (records.size() == 1) return true;
  if (words * 5 < cells.size() * 4 ||
      (records.size() > 2 && rows_with_text + 1 >= records.size() && !ragged))
    return false;

  // A spreadsheet gives every row the same width, and no table is sorted across its rows.
  const bool sorted =
      cells.size() >= 6 && std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end();
  return sorted || (ragged && widest >= 4);
}

absl::Status ReadTable(absl::string_view text, absl::string_view column, Collector& collector) {
  const char delimiter = FindDelimiter(text);
  const std::vector<Record> sample = SampleRecords(text, delimiter);
  const size_t header_rows = CountHeaderRows(sample, IsNumber(column) ? "" : column);
  if (sample.size() == header_rows) return absl::OkStatus();
  const Record header = header_rows > 0 ? sample[header_rows - 1] : Record();
  ASSIGN_OR_RETURN(const size_t chosen, ChooseColumn(header, Records(sample).subspan(header_rows),
                                                     column, collector.options()));
  if (header_rows > 1) {
    collector.Note(absl::StrCat("Passed over ",
                                base::Counted(static_cast<int64_t>(header_rows) - 1, "row"),
                                " above the header."));
  }
  collector.Note(absl::StrCat(
      "Read column ", chosen + 1,
      header.empty() ? ", which has no header" : ", headed " + base::Quote(CellOf(header, chosen)),
      "."));

  Record record;
  for (size_t row = 0; row < header_rows; ++row) TakeRecord(text, delimiter, record);
  absl::string_view above;
  while (!collector.full() && TakeRecord(text, delimiter, record)) {
    if (record == header) continue;  // Files that were joined repeat it.
    const absl::string_view cell = CellOf(record, chosen);
    if (!above.empty() && IsTotal(cell, above) &&
        text.find_first_not_of(" \t\r\n,;") == absl::string_view::npos) {
      collector.Note(absl::StrCat("Passed over the last row, ", base::Quote(cell), "."));
    } else if (chosen >= record.size()) {
      collector.Skip(record.front());
    } else {
      collector.Add(cell);
    }
    above = cell;
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
