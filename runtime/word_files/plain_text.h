// Checks that a file is a list at all, and evens out its text for the layouts.
#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

// The refusal of a file that is `what`, such as "a PDF document".
absl::Status NotText(absl::string_view what);

// Refuses the documents and archives that no format reads, by their first bytes.
absl::Status CheckNotADocument(absl::string_view bytes);

// Refuses decoded text that is binary, or garbled by an earlier conversion.
absl::Status CheckIsText(absl::string_view text, const ReadingOptions& options);

// `text` with ASCII for the line breaks, spaces and commas of other scripts. Nothing if it has
// none.
std::optional<std::string> WithPlainSeparators(absl::string_view text);

}  // namespace hangman::word_files
