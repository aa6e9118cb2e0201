// JSON objects in the files that the programs keep, each on a line with its checksum.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/system/json.h"

namespace hangman::system {

// Ends with a newline. The key "checksum" is added, which readers that do not know it can ignore.
// It covers every key but `unchecked`.
std::string StoredJsonLine(Json object, const std::string& unchecked = "");

// The object without that key. One that lacks it, as the first release wrote them, is taken on
// trust.
absl::StatusOr<Json> ParseStoredJson(absl::string_view line, const std::string& unchecked = "");

}  // namespace hangman::system
