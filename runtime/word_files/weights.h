// From the cells of a column to weights, in any country's way of writing numbers.
#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// '.' or ',' if `cell` shows which of them marks the decimals, as "0,5" and "1.234.567" do, or 0.
char DecimalMarkShownBy(absl::string_view cell);

// The mark of a cell such as "1.234" or "1,234", which may be about one or about a thousand, or 0.
char DoubtfulMarkOf(absl::string_view cell);

// The decimal mark of a locale such as "de".
char DecimalMarkOfLocale(const std::string& locale);

// Nothing unless `cell` is a number with that decimal mark, and any thousands in groups of three.
// The result may be negative or not finite.
std::optional<double> ParseNumber(absl::string_view cell, char decimal_mark);

// Whether ParseNumber takes it with either mark.
bool IsQuantity(absl::string_view cell);

}  // namespace hangman::word_files
