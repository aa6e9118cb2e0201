// Reads the weight, the clue and the category of each row.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/detail_columns.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

class DetailReader {
 public:
  // `rows` are those below the header. They and `collector`, which takes the notes, must outlive
  // this.
  DetailReader(const Rows& rows, Record header, Records sample, size_t word_column,
               DetailColumns columns, Collector& collector);

  // Call this first. One cell that shows the decimal mark settles it for the whole column.
  absl::Status FindDecimalMark();

  // The result is valid until the next call.
  absl::StatusOr<Details> Read(const Row& row);

  void NoteUnreadWeights();

 private:
  void DropImpossibleUnnamedWeights();
  absl::Status SettleDoubtfulMark(absl::string_view example, absl::string_view place,
                                  bool has_plain_numbers, Role role);
  bool RunsOn(const Row& row, size_t column) const;
  absl::string_view WeightText(const Row& row);
  absl::string_view Text(const Row& row, std::optional<size_t> column, std::string& buffer) const;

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

}  // namespace hangman::word_files
