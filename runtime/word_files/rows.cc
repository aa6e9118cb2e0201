#include "runtime/word_files/rows.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "engine/words/word_list.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/size_limits.h"

namespace hangman::word_files {

std::string Rows::PlaceOf(const Row& row) const {
  return text.empty() ? absl::StrCat(unit, " ", row.position)
                      : absl::StrCat("line ", LineNumber(text, row.position));
}

std::vector<Record> Rows::Sample() const {
  std::vector<Record> sample;
  auto take = next;
  for (Row row; sample.size() < kSampledRows && take(row);) sample.push_back(row.cells);
  return sample;
}

absl::string_view TextStore::Keep(absl::string_view text) {
  constexpr size_t kBlockBytes = 1 << 16;
  std::string mended;
  if (base::ValidUtf8Length(text) < text.size()) text = mended = base::Encode(base::Decode(text));
  text = absl::StripAsciiWhitespace(text);
  // A block never grows past its capacity, so its text never moves.
  if (blocks_.empty() || blocks_.back().size() + text.size() > blocks_.back().capacity()) {
    blocks_.emplace_back().reserve(std::max(kBlockBytes, text.size()));
  }
  std::string& block = blocks_.back();
  block.append(text.data(), text.size());
  return absl::string_view(block).substr(block.size() - text.size());
}

absl::string_view TextStore::KeepNumber(absl::string_view number) {
  const bool three_decimals = number.size() > 4 && number[number.size() - 4] == '.' &&
                              number.find_first_of("eE") == absl::string_view::npos;
  return three_decimals ? Keep(absl::StrCat(number, "0")) : Keep(number);
}

absl::Status Table::Add(const Row& row, uint64_t times) {
  uint64_t bytes = 0;
  for (const absl::string_view cell : row.cells) bytes += cell.size();
  if (bytes == 0) return absl::OkStatus();
  if (times > words::kMaxWords - rows_.size()) return TooMany(words::kMaxWords, "words");
  repeated_cells_ += times * row.cells.size();
  repeated_bytes_ += times * bytes;
  if (repeated_cells_ > kMaxCells) return TooMany(kMaxCells, "cells");
  if (repeated_bytes_ > kMaxWordListBytes) return TooLarge("its text", kMaxWordListBytes);
  for (int64_t i = 0; std::cmp_less(i, times); ++i) {
    rows_.push_back({cells_.size(), row.cells.size(), row.position + i, row.group});
  }
  cells_.insert(cells_.end(), row.cells.begin(), row.cells.end());
  return absl::OkStatus();
}

Rows Table::rows(size_t first, size_t end) const {
  return {.next = [this, index = first, end](Row& row) mutable {
    if (index >= std::min(end, rows_.size())) return false;
    const StoredRow& stored = rows_[index++];
    const auto cells = std::span(cells_).subspan(stored.first_cell, stored.width);
    row.cells.assign(cells.begin(), cells.end());
    row.position = stored.position;
    row.group = stored.group;
    return true;
  }};
}

void SetCell(Record& cells, size_t column, absl::string_view text) {
  if (column >= cells.size()) cells.resize(column + 1);
  cells[column] = text;
}

}  // namespace hangman::word_files
