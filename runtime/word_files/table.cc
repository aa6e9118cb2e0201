#include "runtime/word_files/table.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/details.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/weights.h"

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

// Reads the weight, the clue and the category of each row.
class DetailReader {
 public:
  DetailReader(const Rows& rows, Record header, size_t word_column, Collector& collector)
      : rows_(rows), header_(std::move(header)), collector_(collector) {
    const std::vector<Record> sample = rows.Sample();
    columns_ = ChooseDetails(header_, sample, rows, word_column);
    for (const std::string& note : columns_.notes) collector.Note(note);
    full_width_ = header_.size();
    if (header_.empty() && !sample.empty())
      full_width_ = std::ranges::min(sample, {}, &Record::size).size();
    full_width_ = std::max({full_width_, word_column + 1, columns_.weight.value_or(0) + 1,
                            columns_.clue.value_or(0) + 1, columns_.category.value_or(0) + 1});
  }

  // One cell that shows the decimal mark settles it for the column. Otherwise the locale does.
  absl::Status FindDecimalMark() {
    if (!columns_.weight) return absl::OkStatus();
    std::string doubtful;
    std::string place;
    bool has_plain_numbers = false;
    auto take = rows_.next;
    for (Row row; take(row);) {
      const absl::string_view cell = WeightText(row);
      if (const char shown = DecimalMarkShownBy(cell)) {
        decimal_mark_ = shown;
        return absl::OkStatus();
      }
      if (DoubtfulMarkOf(cell) == 0) {
        has_plain_numbers = has_plain_numbers || IsQuantity(cell);
      } else if (doubtful.empty()) {
        doubtful = std::string(cell);
        place = rows_.PlaceOf(row);
      }
    }
    if (doubtful.empty()) return absl::OkStatus();
    return SettleDoubtfulMark(doubtful, place, has_plain_numbers,
                              RoleOf(CellOf(header_, *columns_.weight)));
  }

  // The result is valid until the next call.
  absl::StatusOr<Details> Read(const Row& row) {
    Details details{.clue = Text(row, columns_.clue, clue_),
                    .category = Text(row, columns_.category, category_)};
    if (details.category.empty()) details.category = row.group;
    const absl::string_view cell = WeightText(row);
    if (cell.empty()) return details;
    details.weight = ParseNumber(cell, decimal_mark_);
    if (!details.weight && !IsQuantity(cell)) {
      if (++unread_weights_ == 1)
        first_unread_ = absl::StrCat(base::Quote(cell), " in ", rows_.PlaceOf(row));
    } else if (!details.weight || !std::isfinite(*details.weight) || *details.weight < 0) {
      return absl::FailedPreconditionError(
          absl::StrCat(rows_.PlaceOf(row), " has the weight ", base::Quote(cell),
                       details.weight ? ", but a weight is a finite number of 0 or more"
                                      : ", whose decimal mark differs from that of the others",
                       "; mend it"));
    }
    return details;
  }

  void NoteUnreadWeights() {
    if (unread_weights_ == 0) return;
    collector_.Note(absl::StrCat("Left out ", base::Counted(unread_weights_, "weight"),
                                 " that could not be read, such as ", first_unread_, "."));
  }

 private:
  // Every mark in the column has three digits after it, as in `example`.
  absl::Status SettleDoubtfulMark(absl::string_view example, absl::string_view place,
                                  bool has_plain_numbers, Role role) {
    const ReadingOptions& options = collector_.options();
    if (!options.locale.empty()) {
      decimal_mark_ = DecimalMarkOfLocale(options.locale);
      return absl::OkStatus();
    }
    const std::string advice = absl::StrCat("give ", options.names.locale,
                                            " en for a decimal point, or de for a decimal comma");
    if (has_plain_numbers && role == Role::kWeight) {
      return absl::FailedPreconditionError(
          absl::StrCat(place, " has the weight ", base::Quote(example),
                       ", which may be decimals or thousands; ", advice));
    }
    // Among whole counts the mark parts thousands. If every number has it, either reading gives the
    // same proportions.
    if (has_plain_numbers && DoubtfulMarkOf(example) == '.') decimal_mark_ = ',';
    collector_.Note(
        absl::StrCat("Took ", base::Quote(example), " for ",
                     DoubtfulMarkOf(example) == decimal_mark_ ? "decimals" : "thousands",
                     "; if that is wrong, ", advice, "."));
    return absl::OkStatus();
  }

  // In CSV that was typed by hand, the last cell may hold the delimiter without quotes around it.
  bool RunsOn(const Row& row, size_t column) const {
    return (rows_.delimiter == ',' || rows_.delimiter == ';') && column + 1 == full_width_ &&
           row.cells.size() > full_width_;
  }

  absl::string_view WeightText(const Row& row) {
    if (!columns_.weight || *columns_.weight >= row.cells.size()) return "";
    const size_t column = *columns_.weight;
    if (!RunsOn(row, column) || rows_.delimiter != ',') return row.cells[column];
    weight_ = std::string(row.cells[column]);
    for (size_t c = column + 1; c < row.cells.size() && IsNumber(row.cells[c]); ++c) {
      absl::StrAppend(&weight_, ",", row.cells[c]);
    }
    return weight_;
  }

  absl::string_view Text(const Row& row, std::optional<size_t> column, std::string& buffer) const {
    if (!column || *column >= row.cells.size()) return "";
    if (rows_.delimiter == 0) return row.cells[*column];
    buffer = absl::StrReplaceAll(row.cells[*column], {{"\"\"", "\""}});
    for (size_t c = *column + 1; RunsOn(row, *column) && c < row.cells.size(); ++c) {
      if (!row.cells[c].empty())
        absl::StrAppend(&buffer, rows_.delimiter == ',' ? ", " : "; ", row.cells[c]);
    }
    return buffer;
  }

  const Rows& rows_;
  Record header_;
  Collector& collector_;
  DetailColumns columns_;
  size_t full_width_ = 0;  // Of a row that has each column once.
  char decimal_mark_ = '.';
  int64_t unread_weights_ = 0;
  std::string first_unread_;
  std::string weight_;  // These three hold cells that had to be put together.
  std::string clue_;
  std::string category_;
};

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

absl::StatusOr<size_t> FindWordColumn(const Rows& rows, const Record& header,
                                      absl::string_view choice, Collector& collector) {
  if (rows.word_column && choice.empty()) return *rows.word_column;
  ASSIGN_OR_RETURN(const size_t column,
                   ChooseColumn(header, rows.Sample(), choice, rows.layout, collector.options()));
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

}  // namespace

absl::Status ReadRows(Rows rows, absl::string_view column, Collector& collector) {
  const Record header = TakeHeader(rows, column, collector);
  if (rows.Sample().empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const size_t chosen, FindWordColumn(rows, header, column, collector));
  DetailReader details(rows, header, chosen, collector);
  RETURN_IF_ERROR(details.FindDecimalMark());

  const bool by_hand = !rows.header;  // A person laid it out, so not every row is an entry.
  absl::string_view above;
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
    }
    above = cell;
  }
  details.NoteUnreadWeights();
  return absl::OkStatus();
}

void ReadEveryCell(Rows rows, bool headed, Collector& collector) {
  Row header{.cells = rows.header.value_or(Record())};
  if (headed && !rows.header) rows.next(header);
  for (Row row; !collector.full() && rows.next(row);) {
    for (size_t column = 0; column < row.cells.size(); ++column) {
      collector.Add(CellOf(row.cells, column),
                    {.category = headed ? CellOf(header.cells, column) : row.group});
    }
  }
}

}  // namespace hangman::word_files
