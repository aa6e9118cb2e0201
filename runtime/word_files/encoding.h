// From a file's bytes to its text, by ICU's detector and converter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

absl::Status CheckEncoding(const std::string& name);

struct DecodedText {
  std::string encoding;
  std::vector<std::string> notes;
  std::optional<std::string> converted;  // UTF-8. Absent if the bytes are that already.
};

// The encoding of `options` passed CheckEncoding, or is empty.
absl::StatusOr<DecodedText> DecodeFile(absl::string_view bytes, const ReadingOptions& options);

}  // namespace hangman::word_files
