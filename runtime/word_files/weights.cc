#include "runtime/word_files/weights.h"

#include <unicode/dcfmtsym.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"

namespace hangman::word_files {
namespace {

// "1,234,567", or "12,34,567" as in India.
bool IsGroupedInThousands(absl::string_view digits, char separator) {
  const size_t first = digits.find(separator);
  if (first == 0 || first > 3 || digits.front() == '0') return false;
  for (digits.remove_prefix(first); absl::ConsumePrefix(&digits, {&separator, 1});) {
    const size_t length = std::min(digits.find_first_not_of("0123456789"), digits.size());
    digits.remove_prefix(length);
    if (length != 3 && (length != 2 || digits.empty() || separator != ',')) return false;
  }
  return digits.empty();
}

// East Asian keyboards type digits of their own width.
std::string WithAsciiDigits(absl::string_view cell) {
  std::string plain;
  base::ForEachCharacter(cell, [&](char32_t c) {
    base::AppendUtf8(c >= U'！' && c <= U'９' ? c - U'０' + U'0' : c, plain);
  });
  return plain;
}

}  // namespace

std::optional<double> ParseNumber(absl::string_view cell, char decimal_mark) {
  constexpr size_t kLongestNumber = 400;
  if (cell.size() > kLongestNumber || cell.find_first_of("xX") != absl::string_view::npos)
    return std::nullopt;
  std::string narrowed;
  if (!base::IsAscii(cell)) cell = narrowed = WithAsciiDigits(cell);
  cell = absl::StripTrailingAsciiWhitespace(absl::StripSuffix(cell, "%"));
  std::string plain =
      absl::ConsumePrefix(&cell, "-") || absl::ConsumePrefix(&cell, "\u2212") ? "-" : "";
  const absl::string_view whole = cell.substr(0, cell.find(decimal_mark));
  const size_t separator = whole.find_first_of(".,' ");
  if (separator != absl::string_view::npos && !IsGroupedInThousands(whole, whole[separator]))
    return std::nullopt;
  for (const char c : whole) {
    if (separator == absl::string_view::npos || c != whole[separator]) plain.push_back(c);
  }
  if (whole.size() < cell.size()) absl::StrAppend(&plain, ".", cell.substr(whole.size() + 1));
  double number = 0;
  if (!absl::SimpleAtod(plain, &number)) return std::nullopt;
  return number;
}

bool IsQuantity(absl::string_view cell) {
  return ParseNumber(cell, '.').has_value() || ParseNumber(cell, ',').has_value();
}

char DecimalMarkShownBy(absl::string_view cell) {
  if (cell.find_first_of(".,") == absl::string_view::npos) return 0;
  const bool point = ParseNumber(cell, '.').has_value();
  if (point == ParseNumber(cell, ',').has_value()) return 0;
  return point ? '.' : ',';
}

char DoubtfulMarkOf(absl::string_view cell) {
  const size_t mark = cell.find_first_of(".,");
  if (mark == absl::string_view::npos || !ParseNumber(cell, '.') || !ParseNumber(cell, ','))
    return 0;
  return cell[mark];
}

char DecimalMarkOfLocale(const std::string& locale) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::DecimalFormatSymbols symbols(icu::Locale::createCanonical(locale.c_str()), error);
  return symbols.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol)[0] == u',' ? ','
                                                                                          : '.';
}

}  // namespace hangman::word_files
