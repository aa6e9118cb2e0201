#include "runtime/word_files/columns.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

constexpr size_t kMostHeaderRows = 6;
constexpr size_t kSurveyedColumns = 256;
constexpr size_t kOfferedColumns = 6;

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

// Parts of speech, levels and topics are words too, but they repeat.
bool IsCategory(Records rows, size_t column) {
  std::set<absl::string_view> distinct;
  size_t filled = 0;
  for (const Record& row : rows) {
    if (CellOf(row, column).empty()) continue;
    distinct.insert(CellOf(row, column));
    ++filled;
  }
  return filled >= 6 && distinct.size() * 3 <= filled;
}

size_t WidthOf(Records rows) {
  size_t width = 0;
  for (const Record& row : rows) width = std::max(width, row.size());
  return std::min(width, kSurveyedColumns);
}

bool HasKnownNames(const Record& row) {
  if (std::ranges::any_of(row, IsNumber)) return false;
  const auto is_sentence = [](absl::string_view cell) { return Tokens(cell).size() > 3; };
  return std::ranges::count_if(row, NamesAColumn) >= 2 ||
         (std::ranges::any_of(row, NamesTheWords) && std::ranges::none_of(row, is_sentence));
}

bool DiffersFromRows(const Record& first, Records rows) {
  if (rows.empty() || std::ranges::any_of(first, IsNumber)) return false;
  bool all_capitals = rows.size() >= 3;
  bool stands_out = false;
  for (size_t column = 0; column < std::min(first.size(), kSurveyedColumns); ++column) {
    const absl::string_view label = CellOf(first, column);
    if (label.empty()) continue;
    const bool missing = label == "-" || label == "?" || label == "NA" ||
                         absl::EqualsIgnoreCase(label, "n/a") ||
                         absl::EqualsIgnoreCase(label, "null");
    if (!missing && MostCells(rows, column, IsNumber)) return true;
    all_capitals = all_capitals && CaseOf(label) != Case::kLower && IsPhraseLike(label);
    stands_out = stands_out || std::ranges::none_of(rows, [&](const Record& row) {
                   return CaseOf(CellOf(row, column)) == CaseOf(label);
                 });
  }
  return all_capitals && stands_out;
}

absl::Status AskForColumn(absl::string_view problem, const Record& first,
                          std::vector<size_t> columns, const OptionNames& names) {
  columns.resize(std::min(columns.size(), kOfferedColumns));
  const std::string offers = absl::StrJoin(columns, ", ", [&](std::string* text, size_t column) {
    absl::StrAppend(text, "table:", column + 1, " (",
                    base::Quote(CellOf(first, column).substr(0, 40)), ")");
  });
  return absl::FailedPreconditionError(absl::StrCat(problem, "; choose with ", names.layout, " ",
                                                    offers, ", or commas for every cell"));
}

template <typename Test>
std::vector<size_t> ColumnsWhere(size_t width, Test test) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < width; ++column) {
    if (test(column)) columns.push_back(column);
  }
  return columns;
}

}  // namespace

absl::string_view CellOf(const Record& record, size_t column) {
  if (column >= record.size()) return "";
  const absl::string_view cell = record[column];
  if (std::ranges::all_of(cell, absl::ascii_isalpha) || IsNumber(cell)) return cell;
  return Unquoted(WithoutMarker(cell));
}

size_t CountHeaderRows(Records records, absl::string_view name) {
  const size_t most = std::min(kMostHeaderRows, records.size());
  const auto is_name = [&](absl::string_view cell) {
    return base::Fold(Unquoted(cell)) == base::Fold(name);
  };
  for (size_t row = 0; row < most && !name.empty(); ++row) {
    if (std::ranges::any_of(records[row], is_name)) return row + 1;
  }
  const auto filled = [](const Record& record) {
    return std::ranges::count_if(record, [](absl::string_view cell) { return !cell.empty(); });
  };
  for (size_t row = 0; row < most && (row == 0 || row + 1 < records.size()); ++row) {
    const Record& record = records[row];
    // Further down, "word" is likelier to be an entry, so it takes a second name.
    if (HasKnownNames(record) && (row == 0 || std::ranges::count_if(record, NamesAColumn) >= 2))
      return row + 1;
  }
  for (size_t row = 0; row < most; ++row) {
    if (filled(records[row]) > 1)
      return DiffersFromRows(records[row], records.subspan(row + 1)) ? row + 1 : 0;
    if (IsWordLike(CellOf(records[row], 0))) break;
  }
  return 0;
}

absl::StatusOr<size_t> ChooseColumn(const Record& header, Records rows, absl::string_view choice,
                                    const ReadingOptions& options) {
  const size_t width = std::max(WidthOf(rows), std::min(header.size(), kSurveyedColumns));
  Record first = header;
  for (const Record& row : rows) {
    for (size_t c = first.size(); c < row.size(); ++c) first.push_back(row[c]);
  }
  const std::vector<size_t> all = ColumnsWhere(width, [](size_t) { return true; });
  if (!choice.empty()) {
    if (size_t number = 0; absl::SimpleAtoi(choice, &number) && number >= 1 && number <= width)
      return number - 1;
    const auto named = ColumnsWhere(
        width, [&](size_t c) { return base::Fold(CellOf(header, c)) == base::Fold(choice); });
    if (!named.empty()) return named.front();
    return AskForColumn(absl::StrCat("it has no column ", base::Quote(choice)), first, all,
                        options.names);
  }
  for (const auto names : {NamesTheWords, MayNameTheWords}) {
    const auto named = ColumnsWhere(width, [&](size_t c) {
      return names(CellOf(header, c)) && MostCells(rows, c, IsPhraseLike);
    });
    if (named.size() == 1) return named.front();
  }
  const auto holding = [&](auto test) {
    return ColumnsWhere(width,
                        [&](size_t c) { return MostCells(rows, c, test) && !IsCategory(rows, c); });
  };
  const std::vector<size_t> words = holding(IsWordLike);
  const std::vector<size_t> short_texts = holding(IsPhraseLike);
  // Short phrases after the words explain them. Before them, they may be the entries themselves.
  if (words.size() == 1 && short_texts.front() == words.front()) return words.front();
  if (words.empty() && options.phrases && short_texts.size() == 1) return short_texts.front();
  if (short_texts.size() < 2)
    return AskForColumn("no column is plainly the words", first, all, options.names);
  return AskForColumn("several columns could be the words", first, short_texts, options.names);
}

}  // namespace hangman::word_files
