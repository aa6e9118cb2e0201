#include "runtime/word_files/table.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/detail_reader.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

// A spreadsheet's last row of sums. An entry "total" is written like the one above it.
bool IsTotal(absl::string_view cell, absl::string_view above, const Rows& rest) {
  if (above.empty() || CaseOf(cell.substr(0, 8)) == CaseOf(above.substr(0, 256))) return false;
  Row below;
  auto take = rest.next;
  return !take(below);
}

bool NamesASum(absl::string_view cell) {
  return absl::EqualsIgnoreCase(cell, "total") || absl::EqualsIgnoreCase(cell, "sum");
}

// Moves `rows` past the header and anything above it, and returns the header.
Record TakeHeader(Rows& rows, absl::string_view column, Collector& collector) {
  if (rows.header) return *rows.header;
  const size_t count = CountHeaderRows(rows.Sample(), IsNumber(column) ? "" : column);
  Row header;
  for (size_t i = 0; i < count; ++i) rows.next(header);
  if (count > 1) {
    collector.Note(absl::StrCat("Passed over ",
                                base::Counted(static_cast<int64_t>(count) - 1, "row"),
                                " above the header."));
  }
  return header.cells;
}

absl::StatusOr<size_t> FindWordColumn(const Rows& rows, const Record& header, Records sample,
                                      absl::string_view choice, Collector& collector) {
  if (rows.word_column && choice.empty()) return *rows.word_column;
  ASSIGN_OR_RETURN(const size_t column,
                   ChooseColumn(header, sample, choice, rows.layout, collector.options()));
  const std::string name = base::Quote(CellOf(header, column));
  if (rows.unit == "entry" && !CellOf(header, column).empty()) {
    collector.Note(absl::StrCat("Read the field ", name, "."));
  } else {
    collector.Note(absl::StrCat(
        "Read column ", column + 1,
        CellOf(header, column).empty() ? ", which has no header" : ", headed " + name, "."));
  }
  return column;
}

std::vector<Preview::Column> PreviewColumns(const Record& header, Records sample) {
  constexpr size_t kExamples = 3;
  constexpr size_t kLongestCell = 80;
  const auto shown = [](absl::string_view cell) {
    return std::string(cell.substr(0, base::ValidUtf8Length(cell.substr(0, kLongestCell))));
  };
  std::vector<Preview::Column> columns(WidthOf(header, sample));
  for (size_t column = 0; column < columns.size(); ++column) {
    columns[column].name = shown(CellOf(header, column));
    for (const Record& row : sample.first(std::min(kExamples, sample.size())))
      columns[column].examples.push_back(shown(CellOf(row, column)));
  }
  return columns;
}

struct UsedColumns {
  size_t word = 0;
  DetailColumns details;
};

// As the options have them, or else as they are detected.
absl::StatusOr<UsedColumns> FindColumns(const Rows& rows, const Record& header, Records sample,
                                        absl::string_view choice, Collector& collector) {
  std::vector<Preview::Column>& shown = collector.preview().columns;
  shown = PreviewColumns(header, sample);
  const std::vector<ColumnUse>& uses = collector.options().uses;
  const auto given = [&](ColumnUse use) -> std::optional<size_t> {
    const auto found = std::ranges::find(uses, use);
    if (found == uses.end()) return std::nullopt;
    return found - uses.begin();
  };
  UsedColumns used;
  if (const std::optional<size_t> word = given(ColumnUse::kWord)) {
    used = {*word,
            {.weight = given(ColumnUse::kWeight),
             .clue = given(ColumnUse::kClue),
             .category = given(ColumnUse::kCategory)}};
  } else {
    ASSIGN_OR_RETURN(used.word, FindWordColumn(rows, header, sample, choice, collector));
    used.details = ChooseDetails(header, sample, rows, used.word);
  }
  for (size_t column = 0; column < shown.size(); ++column) {
    ColumnUse& use = shown[column].used_as;
    if (column == used.word) use = ColumnUse::kWord;
    if (column == used.details.weight) use = ColumnUse::kWeight;
    if (column == used.details.clue) use = ColumnUse::kClue;
    if (column == used.details.category) use = ColumnUse::kCategory;
  }
  return used;
}

}  // namespace

absl::Status ReadRows(Rows rows, absl::string_view column, Collector& collector) {
  const Record header = TakeHeader(rows, column, collector);
  const std::vector<Record> sample = rows.Sample();
  if (sample.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const UsedColumns used, FindColumns(rows, header, sample, column, collector));
  const size_t chosen = used.word;
  DetailReader details(rows, header, sample, chosen, used.details, collector);
  RETURN_IF_ERROR(details.FindDecimalMark());

  const bool by_hand = !rows.header;  // A person laid it out, so not every row is an entry.
  absl::string_view above;
  int64_t position_above = 0;  // The rows of one record in a tree share a position.
  for (Row row; !collector.full() && rows.next(row);) {
    if (by_hand && row.cells == header) continue;  // Files that were joined repeat it.
    const absl::string_view cell = CellOf(row.cells, chosen);
    if (by_hand && chosen == 0 && absl::StartsWith(cell, "#") && IsComment(cell)) continue;
    if (by_hand && NamesASum(cell) && IsTotal(cell, above, rows)) {
      collector.Note(absl::StrCat("Passed over the last row, ", base::Quote(cell), "."));
    } else if (rows.delimiter != 0 && chosen >= row.cells.size()) {
      collector.Skip(row.cells.front());
    } else if (!cell.empty()) {
      ASSIGN_OR_RETURN(const Details read, details.Read(row));
      collector.Add(cell, read);
    } else if (rows.unit == "entry") {
      const auto filled = std::ranges::find_if_not(row.cells, &absl::string_view::empty);
      if (filled != row.cells.end() && row.position != position_above) collector.Skip(*filled);
    }
    position_above = row.position;
    above = cell;
  }
  details.NoteUnreadWeights();
  return absl::OkStatus();
}

void ReadEveryCell(const Rows& rows, bool headed, Collector& collector) {
  auto take = rows.next;
  Row header{.cells = rows.header.value_or(Record())};
  if (headed && !rows.header) take(header);
  for (Row row; !collector.full() && take(row);) {
    for (size_t column = 0; column < row.cells.size(); ++column) {
      collector.Add(CellOf(row.cells, column),
                    {.category = headed ? CellOf(header.cells, column) : row.group});
    }
  }
}

}  // namespace hangman::word_files
