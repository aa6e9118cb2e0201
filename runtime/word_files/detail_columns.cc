#include "runtime/word_files/detail_columns.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/weights.h"

namespace hangman::word_files {
namespace {

int64_t CountRows(const Rows& rows) {
  int64_t count = 0;
  auto take = rows.next;
  for (Row row; take(row);) ++count;
  return count;
}

// What whole numbers seem to be by their order and their range, if that is not weights.
absl::string_view OtherUseOfIntegers(const std::vector<int>& numbers, bool before_words,
                                     const Rows& rows) {
  const size_t count = numbers.size();
  const auto [least, most] = std::ranges::minmax(numbers);
  const size_t distinct = std::set(numbers.begin(), numbers.end()).size();
  if (distinct == count && std::ranges::is_sorted(numbers) &&
      (most - least < std::ssize(numbers) * 5 / 4 || (before_words && count >= 4)))
    return "row numbers";
  if (distinct * 10 >= count * 9 && most <= CountRows(rows)) return "ranks";
  if (least >= 1400 && most <= 2100) return "years";
  if ((most <= 12 && distinct * 3 <= count * 2) || (most <= 100 && distinct * 20 <= count))
    return "levels";
  return "";
}

// What a column of numbers without a name seems to hold, if that is not weights.
absl::string_view OtherUseOfNumbers(Records sample, const Rows& rows, size_t column,
                                    size_t word_column) {
  std::vector<int> numbers;
  size_t filled = 0;
  size_t negative = 0;
  size_t lengths = 0;
  for (const Record& row : sample) {
    const absl::string_view cell = CellOf(row, column);
    if (!IsQuantity(cell)) continue;
    ++filled;
    if (absl::StartsWith(cell, "-")) ++negative;
    if (int number = 0; absl::SimpleAtoi(cell, &number) && number >= 0) {
      numbers.push_back(number);
      if (number == std::ssize(base::Fold(CellOf(row, word_column)))) ++lengths;
    }
  }
  if (negative >= 2 && negative * 10 > filled) return "scores";
  const size_t count = numbers.size();
  if (count < filled || count < 2) return "";
  if (lengths * 10 >= count * 9) return "lengths";
  return OtherUseOfIntegers(numbers, column < word_column, rows);
}

std::optional<size_t> ChooseUnnamedWeight(const std::vector<size_t>& columns, Records sample,
                                          const Rows& rows, size_t word_column,
                                          std::vector<std::string>& notes) {
  std::vector<size_t> likely;
  absl::string_view other_use;
  for (const size_t column : columns) {
    // In "cat,1,234" the last cell is the rest of a number, and the other rows lack it.
    const auto has_cell = [&](const Record& row) { return column < row.size(); };
    if (!MostCells(sample, column, IsQuantity) ||
        (!likely.empty() && !std::ranges::all_of(sample, has_cell)))
      continue;
    const absl::string_view use = OtherUseOfNumbers(sample, rows, column, word_column);
    if (use.empty()) likely.push_back(column);
    if (!use.empty() && use != "row numbers") other_use = use;
  }
  if (likely.size() == 1) {
    if (rows.unit != "entry" && !rows.word_column)
      notes.push_back(absl::StrCat("Took the weights from column ", likely.front() + 1, "."));
    return likely.front();
  }
  if (!likely.empty() || !other_use.empty()) {
    notes.push_back(absl::StrCat("Read no weights, as ",
                                 likely.empty() ? absl::StrCat("the numbers look like ", other_use)
                                                : "several columns hold numbers",
                                 "; to use them, head their column \"weight\"."));
  }
  return std::nullopt;
}

// Text for a person, as against a number, a link, a file's name or a part of speech.
bool CouldBeAClue(absl::string_view cell) {
  if (IsNumber(cell) || IsPartOfSpeechOrLevel(cell) || absl::StartsWith(cell, "http")) return false;
  return absl::StrContains(cell, ' ') || IsWordLike(absl::StripSuffix(cell, "."));
}

size_t TextBytes(Records sample, size_t column) {
  size_t bytes = 0;
  for (const Record& row : sample) bytes += CellOf(row, column).size();
  return bytes;
}

// A column that is empty in `sample` is the last resort.
std::optional<size_t> FirstWithText(const std::vector<size_t>& columns, Records sample) {
  for (const size_t column : columns) {
    if (TextBytes(sample, column) > 0) return column;
  }
  return columns.empty() ? std::nullopt : std::optional(columns.front());
}

}  // namespace

DetailColumns ChooseDetails(const Record& header, Records sample, const Rows& rows,
                            size_t word_column) {
  const size_t width = WidthOf(header, sample);
  const auto with_role = [&](Role role) {
    return ColumnsWhere(
        width, [&](size_t c) { return c != word_column && RoleOf(CellOf(header, c)) == role; });
  };
  const auto named = [&](std::initializer_list<Role> roles) {
    std::vector<size_t> columns;
    for (const Role role : roles) std::ranges::copy(with_role(role), std::back_inserter(columns));
    return FirstWithText(columns, sample);
  };
  DetailColumns details{.weight = named({Role::kWeight, Role::kCount}),
                        .clue = named({Role::kClue, Role::kMeaning}),
                        .category = named({Role::kCategory})};
  const std::vector<size_t> unnamed =
      ColumnsWhere(width, [&](size_t c) { return c != word_column && CellOf(header, c).empty(); });
  if (!details.weight)
    details.weight = ChooseUnnamedWeight(unnamed, sample, rows, word_column, details.notes);

  std::optional<size_t> longest_text;
  for (const size_t column : with_role(Role::kUnknown)) {
    if (!MostCells(sample, column, CouldBeAClue)) continue;
    if (IsCategory(sample, column) && MostCells(sample, column, IsPhraseLike)) {
      if (!details.category && CellOf(header, column).empty()) details.category = column;
    } else if (!longest_text || TextBytes(sample, column) > TextBytes(sample, *longest_text)) {
      longest_text = column;
    }
  }
  if (!details.clue) details.clue = longest_text;
  return details;
}

}  // namespace hangman::word_files
