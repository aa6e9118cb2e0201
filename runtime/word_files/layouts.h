// The values of the layout option.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

// "table" and "2" of "table:2". Both are empty if the layout is to be detected.
struct Layout {
  absl::string_view name;
  absl::string_view choice;
};
Layout SplitLayout(absl::string_view layout);

// Separated by commas.
std::string LayoutNames();

absl::Status CheckLayout(absl::string_view layout);

}  // namespace hangman::word_files
