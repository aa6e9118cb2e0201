// Reads the files that hold word lists.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman {

inline constexpr uint64_t kMaxWordListBytes = uint64_t{256} << 20;
inline constexpr size_t kMaxWords = 5'000'000;

struct WordList {
  std::vector<std::string> words;  // Folded UTF-8, sorted, distinct, and at least one.
  int64_t skipped = 0;             // Entries that are not 1 to kMaxLength letters.
  std::vector<std::string> skipped_examples;
};

// Reads one word a line, in UTF-8 or in UTF-16 with a byte order mark, with any line ending.
// Blank lines and lines that begin with '#' are passed over. Text that is mostly something else is
// refused, since playing on the few lines that happen to look like words would be a misreading.
absl::StatusOr<WordList> ParseWordList(absl::string_view bytes);

// The same for a file or a pipe. Errors name it.
absl::StatusOr<WordList> ReadWordList(const std::filesystem::path& file);

}  // namespace hangman
