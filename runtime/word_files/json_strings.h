#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// The field of the outermost object's keys, as in {"cat": 3}.
inline constexpr absl::string_view kKeysField = "keys";

struct JsonString {
  // The nearest key above it, its place from 1 in an array within an array, or kKeysField. Empty
  // for the members of the outermost array.
  absl::string_view field;
  absl::string_view text;
  bool listed;  // It is somewhere within an array.
};

// Visits the strings in order, without building the document, until `visit` returns false.
absl::Status ForEachJsonString(absl::string_view text, const OptionNames& names,
                               const std::function<bool(const JsonString&)>& visit);

}  // namespace hangman::word_files
