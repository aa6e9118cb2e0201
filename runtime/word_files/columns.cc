#include "runtime/word_files/columns.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

constexpr size_t kMostHeaderRows = 6;
constexpr size_t kSurveyedColumns = 256;
constexpr size_t kOfferedColumns = 6;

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

// "animal,clue" above sentences, or "#English,German" above rows that have no "#".
bool IsPlainlyAHeader(const Record& first, Records rows) {
  if (rows.empty() || std::ranges::any_of(first, IsNumber)) return false;
  if (absl::StartsWith(first.front(), "#") && IsWordLike(first.front().substr(1)) &&
      std::ranges::none_of(rows, [](const Record& row) { return absl::StartsWith(row[0], "#"); }))
    return true;
  const auto has_space = [](absl::string_view cell) { return absl::StrContains(cell, ' '); };
  return !ColumnsWhere(WidthOf(first, {}), [&](size_t c) {
            return RoleOf(first[c]) == Role::kClue && MostCells(rows, c, has_space);
          }).empty();
}

// How to choose one of `columns` with `layout`. JSON's go by name, and a table's by number.
std::string OfferColumns(std::vector<size_t> columns, const Record& header, Records rows,
                         absl::string_view layout) {
  const bool by_name = layout == "json" || layout == "yaml" || layout == "code";
  columns.resize(std::min(columns.size(), kOfferedColumns));
  std::string offers;
  for (const size_t column : columns) {
    const absl::string_view name = CellOf(header, column).substr(0, 40);
    absl::string_view example = by_name ? "" : name;
    for (const Record& row : rows) {
      if (example.empty()) example = CellOf(row, column).substr(0, 40);
    }
    absl::StrAppend(&offers, layout, ":",
                    by_name && !name.empty() ? base::Printable(name) : absl::StrCat(column + 1),
                    " (", base::Quote(example), "), ");
  }
  if (by_name) return absl::StrCat(offers, "or ", layout, ":all for every value");
  return offers + "columns for a category in each column, or commas for every cell";
}

}  // namespace

absl::string_view CellOf(const Record& record, size_t column) {
  if (column >= record.size()) return "";
  const absl::string_view cell = record[column];
  if (std::ranges::all_of(cell, absl::ascii_isalpha) || IsNumber(cell)) return cell;
  return Unquoted(WithoutMarker(cell));
}

size_t WidthOf(const Record& header, Records rows) {
  size_t width = header.size();
  for (const Record& row : rows) width = std::max(width, row.size());
  return std::min(width, kSurveyedColumns);
}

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
    // Below a full row of entries, "answer,meaning" is one more.
    if (row > 0 && filled(records[row - 1]) >= std::max<ptrdiff_t>(filled(record), 2) &&
        IsPhraseLike(CellOf(records[row - 1], 0)) && !SoundsLikeATitle(CellOf(records[row - 1], 0)))
      break;
    // Further down, "word" is likelier to be an entry, so it takes a second name.
    if (HasKnownNames(record) && (row == 0 || std::ranges::count_if(record, NamesAColumn) >= 2))
      return row + 1;
  }
  for (size_t row = 0; row < most; ++row) {
    if (filled(records[row]) > 1) {
      const Records below = records.subspan(row + 1);
      const bool header =
          DiffersFromRows(records[row], below) || IsPlainlyAHeader(records[row], below);
      return header ? row + 1 : 0;
    }
    if (IsWordLike(CellOf(records[row], 0))) break;
  }
  return 0;
}

absl::StatusOr<size_t> ChooseColumn(const Record& header, Records rows, absl::string_view choice,
                                    absl::string_view layout, const ReadingOptions& options) {
  const size_t width = WidthOf(header, rows);
  const auto ask = [&](absl::string_view problem, const std::vector<size_t>& columns) {
    return absl::FailedPreconditionError(absl::StrCat(problem, "; choose with ",
                                                      options.names.layout, " ",
                                                      OfferColumns(columns, header, rows, layout)));
  };
  const std::vector<size_t> all = ColumnsWhere(width, [](size_t) { return true; });
  if (!choice.empty()) {
    if (size_t number = 0; absl::SimpleAtoi(choice, &number) && number >= 1 && number <= width)
      return number - 1;
    const auto named = ColumnsWhere(
        width, [&](size_t c) { return base::Fold(CellOf(header, c)) == base::Fold(choice); });
    if (!named.empty()) return named.front();
    return ask(absl::StrCat("it has no column ", base::Quote(choice)), all);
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
  if (short_texts.size() < 2) return ask("no column is plainly the words", all);
  // All but one may be plainly something else, as in "puzzle,hint,category".
  std::vector<size_t> left = short_texts;
  std::erase_if(left, [&](size_t c) {
    const Role role = RoleOf(CellOf(header, c));
    return (role != Role::kUnknown && role != Role::kMeaning) ||
           MostCells(rows, c, IsPartOfSpeechOrLevel);
  });
  if (left.size() == 1 && (options.phrases || std::ranges::count(words, left.front()) > 0))
    return left.front();
  return ask("several columns could be the words", short_texts);
}

}  // namespace hangman::word_files
