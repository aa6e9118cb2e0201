// How much a word file may hold. Each limit is checked before the memory for it is taken.
#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace hangman::word_files {

inline constexpr uint64_t kMaxWordListBytes = uint64_t{256} << 20;
inline constexpr uint64_t kMaxUnpackedBytes = uint64_t{128} << 20;  // Of a gzip or zip file.
inline constexpr uint64_t kMaxYamlBytes = uint64_t{8} << 20;        // Its parser is slow.
inline constexpr uint64_t kMaxCells = 20'000'000;
inline constexpr uint64_t kMaxTreeValues = 10'000'000;  // Of JSON or YAML.
inline constexpr uint64_t kMaxXmlTags = 10'000'000;
inline constexpr size_t kMaxColumns = 1 << 14;  // As in a spreadsheet.
inline constexpr size_t kMaxSheets = 256;
inline constexpr size_t kMaxNesting = 64;

inline absl::Status TooMany(uint64_t limit, absl::string_view things) {
  return absl::FailedPreconditionError(absl::StrCat(
      "it has more than the limit of ", base::Grouped(static_cast<int64_t>(limit)), " ", things));
}

inline absl::Status TooLarge(absl::string_view what, uint64_t limit) {
  return absl::FailedPreconditionError(
      absl::StrCat(what, " is larger than the limit of ", limit >> 20, " MB"));
}

inline absl::Status TooDeep() {
  return absl::FailedPreconditionError(
      absl::StrCat("it is nested too deeply, past the limit of ", kMaxNesting, " levels"));
}

}  // namespace hangman::word_files
