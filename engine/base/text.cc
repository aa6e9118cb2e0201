#include "engine/base/text.h"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"

namespace hangman::base {
namespace {

// Looks at eight bytes at a time, since whole files pass through it.
size_t AsciiLength(absl::string_view text) {
  size_t length = 0;
  for (uint64_t eight = 0; length + sizeof eight <= text.size(); length += sizeof eight) {
    std::memcpy(&eight, text.data() + length, sizeof eight);
    if ((eight & 0x8080808080808080) != 0) break;
  }
  while (length < text.size() && absl::ascii_isascii(text[length])) ++length;
  return length;
}

icu::UnicodeString ToIcu(absl::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::u32string FromIcu(const icu::UnicodeString& text) {
  std::u32string characters;
  for (int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
    characters.push_back(text.char32At(i));
  }
  return characters;
}

// Sorting a run of combining marks takes quadratic time, so text with a longer run is left as it
// is. No word is that long, and so it is refused where it is read.
icu::UnicodeString Composed(const icu::UnicodeString& text) {
  constexpr int kMostMarks = 256;
  // ICU's composition tables are built in, so neither call can fail short of memory.
  UErrorCode error = U_ZERO_ERROR;
  const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(error);
  for (int32_t i = 0, marks = 0; text.length() > kMostMarks && i < text.length();
       i = text.moveIndex32(i, 1)) {
    marks = composer->hasBoundaryBefore(text.char32At(i)) != 0 ? 0 : marks + 1;
    if (marks > kMostMarks) return text;
  }
  return composer->normalize(text, error);
}

}  // namespace

bool IsAscii(absl::string_view text) { return AsciiLength(text) == text.size(); }

size_t ValidUtf8Length(absl::string_view text) {
  absl::string_view rest = text.substr(AsciiLength(text));
  while (!rest.empty()) {
    const absl::string_view before = rest;
    if (TakeCharacter(rest) == kReplacementCharacter && !absl::StartsWith(before, "\uFFFD"))
      return text.size() - before.size();
  }
  return text.size();
}

std::u32string Decode(absl::string_view text) {
  return IsAscii(text) ? std::u32string(text.begin(), text.end()) : FromIcu(ToIcu(text));
}

char32_t TakeCharacter(absl::string_view& text) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  size_t length = 0;
  UChar32 character = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): within ICU's macro.
  U8_NEXT_OR_FFFD(bytes, length, text.size(), character);
  text.remove_prefix(length);
  return character;
}

Folded Fold(absl::string_view text) {
  if (IsAscii(text)) {
    Folded folded(text.size());
    std::ranges::transform(text, folded.begin(), [](char c) { return absl::ascii_tolower(c); });
    return folded;
  }
  const std::u32string folded = FromIcu(Composed(ToIcu(text).toLower(icu::Locale::getRoot())));
  return {folded.begin(), folded.end()};
}

Folded FoldLetters(absl::string_view text, bool dotless_i) {
  if (!dotless_i && !absl::StrContains(text, "İ") && !absl::StrContains(text, "\u0307")) {
    return Fold(text);
  }
  // Composed first, so that an I which carries an accent or a dot is not taken for a bare one.
  std::string composed;
  Composed(ToIcu(text)).toUTF8String(composed);
  return Fold(
      absl::StrReplaceAll(composed, {{"İ", "i"}, {"i\u0307", "i"}, {"I", dotless_i ? "ı" : "i"}}));
}

char32_t WithoutAccents(char32_t letter) {
  if (letter < 0x80 || letter == U'ñ') return letter;  // "año" and "ano" are far apart.
  // Unicode takes no stroke apart, and of Cyrillic letters only ё is commonly written bare.
  constexpr std::u32string_view kMarked = U"øłđħёς";
  constexpr std::u32string_view kBare = U"oldhеσ";
  UErrorCode error = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(letter), &error);
  icu::UnicodeString parts;
  if ((script == USCRIPT_LATIN || script == USCRIPT_GREEK) &&
      icu::Normalizer2::getNFCInstance(error)->getDecomposition(static_cast<UChar32>(letter),
                                                                parts) != 0) {
    letter = parts.char32At(0);
  }
  const size_t marked = kMarked.find(letter);
  return marked == std::u32string_view::npos ? letter : kBare[marked];
}

void AppendBeyondAscii(char32_t character, std::string& text) {
  icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

std::string Encode(std::span<const char32_t> characters) {
  std::string text;
  for (const char32_t character : characters) AppendUtf8(character, text);
  return text;
}

std::string Printable(absl::string_view text) {
  constexpr uint32_t kInvisible = U_GC_CC_MASK | U_GC_CF_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
  std::string printable;
  for (const char32_t character : Decode(text)) {
    if ((U_GET_GC_MASK(character) & kInvisible) != 0) {
      absl::StrAppendFormat(&printable, "\\u%04x", static_cast<uint32_t>(character));
    } else {
      AppendUtf8(character, printable);
    }
  }
  return printable;
}

std::string Quote(absl::string_view text) {
  constexpr size_t kLongest = 200;
  return absl::StrCat("\"", Printable(text.substr(0, kLongest)),
                      text.size() > kLongest ? "...\"" : "\"");
}

absl::StatusOr<int> ParseCount(absl::string_view text) {
  int count = 0;
  if (absl::SimpleAtoi(text, &count) && count >= 1) return count;
  return absl::InvalidArgumentError(absl::StrCat(Quote(text), " is not a whole number from 1 to ",
                                                 Grouped(std::numeric_limits<int>::max())));
}

std::string ListRanges(std::span<const int> numbers) {
  std::vector<std::string> ranges;
  for (size_t first = 0; first < numbers.size();) {
    size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? absl::StrCat(numbers[first])
                                   : absl::StrCat(numbers[first], "-", numbers[last]));
    first = last + 1;
  }
  return absl::StrJoin(ranges, ", ");
}

std::string Grouped(int64_t number) {
  std::string digits = absl::StrCat(number);
  const size_t sign = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string Counted(int64_t count, absl::string_view singular, absl::string_view plural) {
  if (count == 1) return absl::StrCat("1 ", singular);
  return plural.empty() ? absl::StrCat(Grouped(count), " ", singular, "s")
                        : absl::StrCat(Grouped(count), " ", plural);
}

}  // namespace hangman::base
