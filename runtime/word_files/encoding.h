// From a file's bytes to its text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

absl::Status CheckEncoding(const std::string& name);

struct DecodedText {
  std::string encoding;
  std::vector<std::string> notes;
  // Valid UTF-8, with ASCII for the line breaks, spaces and commas of other scripts. Absent if the
  // bytes are that already, which spares a copy.
  std::optional<std::string> converted;
};

// `encoding` passed CheckEncoding, or is empty.
absl::StatusOr<DecodedText> DecodeFile(absl::string_view bytes, const std::string& encoding);

}  // namespace hangman::word_files
