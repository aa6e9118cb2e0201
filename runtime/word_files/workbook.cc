#include "runtime/word_files/workbook.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/line_layouts.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/table.h"

namespace hangman::word_files {
namespace {

Rows RowsOfSheet(const Workbook& workbook, const Sheet& sheet) {
  return workbook.table.rows(sheet.first_row, sheet.end_row);
}

size_t CountFilled(const Record& cells) { return cells.size() - std::ranges::count(cells, ""); }

// A sheet with one cell in each row is a text file's lines, titles and headings and all.
std::optional<std::string> AsLines(const Rows& rows) {
  auto take = rows.next;
  std::string text;
  int64_t above = 0;
  size_t width = 0;
  for (Row row; take(row); above = row.position) {
    if (width == 0) width = row.cells.size();
    if (CountFilled(row.cells) > 1 || row.cells.size() != width) return std::nullopt;
    absl::StrAppend(&text, row.position > above + 1 ? "\n" : "",
                    absl::StrReplaceAll(row.cells.back(), {{"\n", " "}}), "\n");
  }
  return text;
}

// Passes over the lone cells above the first full row, unless they look like its first words.
void SkipTitleRows(Rows& rows, Collector& collector) {
  constexpr size_t kMostTitleRows = 10;
  auto take = rows.next;
  std::vector<Row> titles;
  Row row;
  while (take(row) && CountFilled(row.cells) == 1) {
    if (titles.size() == kMostTitleRows) return;
    titles.push_back(row);
  }
  if (CountFilled(row.cells) < 2) return;
  const auto is_word = [&](const Row& lone) {
    return lone.cells.size() == titles.back().cells.size() && IsWordLike(lone.cells.back());
  };
  if (std::ranges::count_if(titles, is_word) >= 2) return;
  for (const Row& title : titles) {
    const absl::string_view text = title.cells.back();
    const bool set_apart = titles.back().position + 1 < row.position;
    if (!set_apart && IsPhraseLike(text) && !SoundsLikeATitle(text) &&
        CaseOf(text) == CaseOf(CellOf(row.cells, title.cells.size() - 1)))
      return;
    collector.Note(absl::StrCat("Passed over the title ", base::Quote(text), "."));
    Row skipped;
    rows.next(skipped);
  }
}

absl::StatusOr<std::string> ReadSheet(Rows rows, Layout layout, Collector& collector) {
  if (layout.choice.empty() && layout.name != "columns") {
    if (const std::optional<std::string> lines = AsLines(rows))
      return ReadByLine(*lines, layout, "", collector);
  }
  SkipTitleRows(rows, collector);
  const std::vector<Record> sample = rows.Sample();
  const bool one_row = layout.name.empty() && sample.size() == 1 &&
                       std::ranges::all_of(sample.front(), IsPhraseLike) &&
                       CountHeaderRows(sample, "") == 0;
  if (one_row || layout.name == "commas" || layout.name == "columns") {
    ReadEveryCell(rows, layout.name == "columns", collector);
    return one_row ? "commas" : std::string(layout.name);
  }
  if (!layout.name.empty() && layout.name != "table") {
    return absl::FailedPreconditionError(
        absl::StrCat("it is a spreadsheet of several columns; leave out ",
                     collector.options().names.layout, ", or give it as table:COLUMN"));
  }
  RETURN_IF_ERROR(ReadRows(rows, layout.choice, collector));
  return "table";
}

// 2 if a header names the words among other columns, 1 if it has a column of words, and otherwise
// 0.
int RateSheet(const Workbook& workbook, const Sheet& sheet, bool phrases) {
  const std::vector<Record> sample = RowsOfSheet(workbook, sheet).Sample();
  if (sheet.hidden || sample.empty() || NamesNotesSheet(sheet.name)) return 0;
  const size_t header_rows = CountHeaderRows(sample, "");
  if (header_rows > 0 && CountFilled(sample[header_rows - 1]) > 1 &&
      std::ranges::any_of(sample[header_rows - 1], NamesTheWords))
    return 2;
  const auto holds_words = [&](size_t column) {
    return MostCells(sample, column, phrases ? IsPhraseLike : IsWordLike);
  };
  return ColumnsWhere(WidthOf({}, sample), holds_words).empty() ? 0 : 1;
}

// "Sheet1" or "Tabelle2".
bool IsDefaultSheetName(absl::string_view name) {
  return std::ranges::any_of(
      std::initializer_list<absl::string_view>{"Sheet", "Tabelle", "Feuil", "Hoja", "Foglio",
                                               "Лист"},
      [&](absl::string_view start) { return absl::StartsWith(name, start); });
}

std::vector<Sheet> SheetsWithWords(const Workbook& workbook, Collector& collector) {
  std::vector<Sheet> filled = workbook.sheets;
  std::erase_if(filled, [](const Sheet& sheet) { return sheet.first_row == sheet.end_row; });
  std::vector<int> ratings;
  ratings.reserve(filled.size());
  for (const Sheet& sheet : filled)
    ratings.push_back(RateSheet(workbook, sheet, collector.options().phrases));
  std::vector<Sheet> chosen;
  for (size_t i = 0; i < filled.size(); ++i) {
    if (ratings[i] == std::ranges::max(ratings)) {
      chosen.push_back(filled[i]);
    } else {
      collector.Note(absl::StrCat("Passed over the sheet ", base::Quote(filled[i].name),
                                  "; to read it, give ", collector.options().names.layout,
                                  " sheet:", base::Printable(filled[i].name), "."));
    }
  }
  return chosen;
}

absl::StatusOr<Sheet> FindSheet(const Workbook& workbook, absl::string_view choice) {
  const std::vector<Sheet>& sheets = workbook.sheets;
  for (const Sheet& sheet : sheets) {
    if (base::Fold(sheet.name) == base::Fold(choice)) return sheet;
  }
  const absl::StatusOr<int> number = base::ParseCount(choice);
  if (number.ok() && *number <= std::ssize(sheets)) return sheets[*number - 1];
  return absl::FailedPreconditionError(absl::StrCat(
      "it has no sheet ", base::Quote(choice),
      "; sheets: ", absl::StrJoin(sheets, ", ", [](std::string* text, const Sheet& sheet) {
        *text += base::Quote(sheet.name);
      })));
}

}  // namespace

absl::StatusOr<std::string> ReadWorkbook(const Workbook& workbook, Collector& collector) {
  for (const Sheet& sheet : workbook.sheets) collector.preview().sheets.emplace_back(sheet.name);
  const Layout layout = SplitLayout(collector.options().layout);
  if (layout.name == "sheet") {
    const auto [name, column] = SplitLayout(layout.choice);
    ASSIGN_OR_RETURN(const Sheet sheet, FindSheet(workbook, name));
    Rows rows = RowsOfSheet(workbook, sheet);
    const std::string offered = absl::StrCat("sheet:", base::Printable(name));
    rows.layout = offered;
    return ReadSheet(rows, {column.empty() ? "" : "table", column}, collector);
  }
  const std::vector<Sheet> sheets = SheetsWithWords(workbook, collector);
  if (sheets.size() == 1)
    return ReadSheet(RowsOfSheet(workbook, sheets.front()), layout, collector);
  for (const Sheet& sheet : sheets) {
    collector.Note(absl::StrCat("Read the sheet ", base::Quote(sheet.name), "."));
    collector.SetCategory(IsDefaultSheetName(sheet.name) ? "" : sheet.name);
    const absl::Status status = ReadSheet(RowsOfSheet(workbook, sheet), layout, collector).status();
    if (status.ok()) continue;
    return absl::FailedPreconditionError(absl::StrCat(
        "in the sheet ", base::Quote(sheet.name), ", ", status.message(),
        "; to read one sheet alone, give ", collector.options().names.layout, " sheet:SHEET"));
  }
  return "table";
}

}  // namespace hangman::word_files
