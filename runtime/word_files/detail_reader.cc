#include "runtime/word_files/detail_reader.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"
#include "runtime/word_files/columns.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/weights.h"

namespace hangman::word_files {

DetailReader::DetailReader(const Rows& rows, Record header, Records sample, size_t word_column,
                           DetailColumns columns, Collector& collector)
    : rows_(rows), header_(std::move(header)), collector_(collector), columns_(std::move(columns)) {
  for (const std::string& note : columns_.notes) collector.Note(note);
  full_width_ = header_.size();
  if (header_.empty() && !sample.empty())
    full_width_ = std::ranges::min(sample, {}, &Record::size).size();
  full_width_ = std::max({full_width_, word_column + 1, columns_.weight.value_or(0) + 1,
                          columns_.clue.value_or(0) + 1, columns_.category.value_or(0) + 1});
}

absl::Status DetailReader::FindDecimalMark() {
  DropImpossibleUnnamedWeights();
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

absl::StatusOr<Details> DetailReader::Read(const Row& row) {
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

void DetailReader::NoteUnreadWeights() {
  if (unread_weights_ == 0) return;
  collector_.Note(absl::StrCat("Left out ", base::Counted(unread_weights_, "weight"),
                               " that could not be read, such as ", first_unread_, "."));
}

// Only a header can promise that numbers are weights, so without one a bad number is no fault.
void DetailReader::DropImpossibleUnnamedWeights() {
  if (!columns_.weight || !CellOf(header_, *columns_.weight).empty()) return;
  auto take = rows_.next;
  for (Row row; take(row);) {
    const absl::string_view cell = WeightText(row);
    const std::optional<double> weight = ParseNumber(cell, '.');
    if (!weight || (std::isfinite(*weight) && *weight >= 0)) continue;
    collector_.Note(absl::StrCat("Left out all the weights, as ", rows_.PlaceOf(row), " has ",
                                 base::Quote(cell), "; to use them, mend it."));
    columns_.weight.reset();
    return;
  }
}

// Every mark in the column has three digits after it, as in `example`.
absl::Status DetailReader::SettleDoubtfulMark(absl::string_view example, absl::string_view place,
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
  collector_.Note(absl::StrCat("Took ", base::Quote(example), " for ",
                               DoubtfulMarkOf(example) == decimal_mark_ ? "decimals" : "thousands",
                               "; if that is wrong, ", advice, "."));
  return absl::OkStatus();
}

// In CSV that was typed by hand, the last cell may hold the delimiter without quotes around it.
bool DetailReader::RunsOn(const Row& row, size_t column) const {
  return (rows_.delimiter == ',' || rows_.delimiter == ';') && column + 1 == full_width_ &&
         row.cells.size() > full_width_;
}

absl::string_view DetailReader::WeightText(const Row& row) {
  if (!columns_.weight || *columns_.weight >= row.cells.size()) return "";
  const size_t column = *columns_.weight;
  if (!RunsOn(row, column) || rows_.delimiter != ',') return row.cells[column];
  weight_ = std::string(row.cells[column]);
  for (size_t c = column + 1; c < row.cells.size() && IsNumber(row.cells[c]); ++c) {
    absl::StrAppend(&weight_, ",", row.cells[c]);
  }
  return weight_;
}

absl::string_view DetailReader::Text(const Row& row, std::optional<size_t> column,
                                     std::string& buffer) const {
  if (!column || *column >= row.cells.size()) return "";
  if (rows_.delimiter == 0) return row.cells[*column];
  buffer = absl::StrReplaceAll(row.cells[*column], {{"\"\"", "\""}});
  for (size_t c = *column + 1; RunsOn(row, *column) && c < row.cells.size(); ++c) {
    if (!row.cells[c].empty())
      absl::StrAppend(&buffer, rows_.delimiter == ',' ? ", " : "; ", row.cells[c]);
  }
  return buffer;
}

}  // namespace hangman::word_files
