// Lists in JSON, or in JSON Lines.
#pragma once

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

bool LooksLikeJson(absl::string_view text);

// `field` is one that ForEachJsonString names, or "all". If it is empty, only one may hold words.
absl::Status ReadJson(absl::string_view text, absl::string_view field, Collector& collector);

}  // namespace hangman::word_files
