// The ways in which a text can hold its entries.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/collector.h"

namespace hangman::word_files {

// Separated by commas.
std::string LayoutNames();

absl::Status CheckLayout(absl::string_view layout);

// Gives the entries of `text` to `collector`, and returns the name of the layout. `layout` passed
// CheckLayout, or is empty.
absl::StatusOr<std::string> ReadEntries(absl::string_view text, absl::string_view layout,
                                        Collector& collector);

}  // namespace hangman::word_files
