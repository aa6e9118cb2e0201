#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

struct Conversion {
  std::string text;       // UTF-8, up to the first bytes that the encoding does not allow.
  bool complete = false;  // There were none.
};

Conversion ConvertToUtf8(absl::string_view bytes, const std::string& encoding);

// The length of the part of `bytes` before the first that is not valid UTF-8.
size_t ValidUtf8Length(absl::string_view bytes);

bool IsAllAscii(absl::string_view bytes);

}  // namespace hangman::word_files
