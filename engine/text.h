// Text on its way in from people and out to them.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "absl/strings/string_view.h"

namespace hangman {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// The code points of UTF-8 text. Invalid bytes become kReplacementCharacter.
std::u32string Decode(absl::string_view text);

// The same, lower-cased and composed (NFC): the one form in which the game compares letters.
std::u32string Fold(absl::string_view text);

void AppendUtf8(char32_t character, std::string& text);
std::string Encode(std::u32string_view characters);

// Valid UTF-8 in which control characters are escaped, safe for a terminal or a log line.
std::string Printable(absl::string_view text);

// Printable, in quotes, and cut short if long: for naming bad input in a message.
std::string Quote(absl::string_view text);

// "2-25, 27-29", for ascending numbers.
std::string ListRanges(std::span<const int> numbers);

// "12,345".
std::string Grouped(int64_t number);

// "1 miss", "2 misses". The plural defaults to the singular with an "s".
std::string Counted(int64_t count, absl::string_view singular, absl::string_view plural = "");

}  // namespace hangman
