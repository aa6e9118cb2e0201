#include "runtime/word_files/line_cells.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/table.h"
#include "runtime/word_files/weights.h"

namespace hangman::word_files {
namespace {

// `word` is a piece of `line`.
Record CutAround(absl::string_view line, absl::string_view word) {
  const size_t start = word.data() - line.data();
  absl::string_view rest = absl::StripAsciiWhitespace(line.substr(start + word.size()));
  for (const absl::string_view sign :
       {":", "-- ", "- ", "–", "—", "=>", "=", "->", "→", ";", "|", ","}) {
    if (absl::ConsumePrefix(&rest, sign)) break;
  }
  rest = absl::StripAsciiWhitespace(rest);
  if (absl::StartsWith(rest, "(") && rest.find(')') + 1 == rest.size())
    rest = rest.substr(1, rest.size() - 2);
  if (std::ranges::count(rest, '"') == 2 && rest.front() == '"') rest = Unquoted(rest);
  return {absl::StripAsciiWhitespace(line.substr(0, start)), word, rest};
}

// How many columns of numbers the cells at `column` hold. "1 234" is one, and "12 0.5" two.
size_t CountNumberColumns(Records sample, size_t column) {
  size_t count = 1;
  for (const Record& row : sample) {
    if (IsNumber(row[column]) && !IsQuantity(row[column]))
      count = std::max(count, Tokens(row[column]).size());
  }
  return MostCells(sample, column, IsNumber) ? std::min<size_t>(count, 16) : 1;
}

void AppendColumns(absl::string_view cell, size_t count, Record& cells) {
  Record pieces = count == 1 ? Record{cell} : Tokens(cell);
  pieces.resize(count);
  cells.insert(cells.end(), pieces.begin(), pieces.end());
}

}  // namespace

Record CutAtCounts(absl::string_view line) { return CutAround(line, WithoutCounts(line)); }

Record CutAtDefinition(absl::string_view line) {
  return CutAround(line,
                   WithoutCounts(line.substr(0, std::min(DefinitionStart(line), line.find('\t')))));
}

Record CutAtFirstWord(absl::string_view line) {
  const absl::string_view counted = WithoutCounts(line);
  return CutAround(line, counted.substr(0, counted.find_first_of(" \t;|,:")));
}

absl::Status ReadCutLines(const Table& lines, absl::string_view text, absl::string_view title,
                          Collector& collector) {
  Rows rows = lines.rows();
  const std::vector<Record> sample = rows.Sample();
  size_t before = CountNumberColumns(sample, 0);
  size_t after = CountNumberColumns(sample, 2);
  Record header = absl::StrSplit(title, absl::ByAnyChar(" \t:=-"), absl::SkipEmpty());
  const auto word = std::ranges::find_if(
      header, [](absl::string_view name) { return NamesTheWords(name) || MayNameTheWords(name); });
  const auto names_one = [](absl::string_view name) {
    return NamesAColumn(name) || RoleOf(name) != Role::kUnknown;
  };
  if (word != header.end() && header.size() > 1 && header.size() <= 16 &&
      std::ranges::all_of(header, names_one)) {
    before = word - header.begin();
    after = MostCells(sample, 2, IsNumber) ? header.end() - word - 1 : 1;
  } else {
    header.clear();
  }
  rows.next = [take = rows.next, before, after, line = Row()](Row& row) mutable {
    if (!take(line)) return false;
    row.cells.clear();
    row.position = line.position;
    row.group = line.group;
    AppendColumns(line.cells[0], before, row.cells);
    row.cells.push_back(line.cells[1]);
    AppendColumns(line.cells[2], after, row.cells);
    return true;
  };
  rows.header = header;
  rows.word_column = before;
  rows.text = text;
  return ReadRows(rows, "", collector);
}

}  // namespace hangman::word_files
