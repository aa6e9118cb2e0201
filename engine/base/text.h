// Text on its way in from people and out to them.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::base {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// Long enough that a word or a pattern needs no allocation.
using Folded = absl::InlinedVector<char32_t, 32>;

bool IsAscii(absl::string_view text);
// The length of the part of `text` before the first byte that is not valid UTF-8.
size_t ValidUtf8Length(absl::string_view text);

// The code points of UTF-8 text. Invalid bytes become kReplacementCharacter.
std::u32string Decode(absl::string_view text);

// Cuts the first of those code points off `text`, which is not empty.
char32_t TakeCharacter(absl::string_view& text);

// Visits them all without building a string.
template <typename Visit>
void ForEachCharacter(absl::string_view text, Visit visit) {
  while (!text.empty()) {
    char32_t character = static_cast<uint8_t>(text.front());
    if (character < 0x80) {
      text.remove_prefix(1);
    } else {
      character = TakeCharacter(text);
    }
    visit(character);
  }
}

// The code points, lower-cased and composed (NFC): the one form in which the game compares letters.
Folded Fold(absl::string_view text);

// The same, but "İ" becomes a plain "i", and with `dotless_i` "I" becomes "ı", as in Turkish.
Folded FoldLetters(absl::string_view text, bool dotless_i);

// The letter under a folded letter's accents, or the letter itself.
char32_t WithoutAccents(char32_t letter);

void AppendBeyondAscii(char32_t character, std::string& text);
inline void AppendUtf8(char32_t character, std::string& text) {
  if (character < 0x80) {
    text.push_back(static_cast<char>(character));
  } else {
    AppendBeyondAscii(character, text);
  }
}
std::string Encode(std::span<const char32_t> characters);

// With kReplacementCharacter for each invalid byte, since the strings of messages must be valid.
inline std::string AsUtf8(absl::string_view text) { return Encode(Decode(text)); }

// Valid UTF-8 in which control characters are escaped, safe for a terminal or a log line.
std::string Printable(absl::string_view text);

// Printable, in quotes, and cut short if long: for naming bad input in a message.
std::string Quote(absl::string_view text);

// A whole number of 1 or more.
absl::StatusOr<int> ParseCount(absl::string_view text);

// "2-25, 27-29", for ascending numbers.
std::string ListRanges(std::span<const int> numbers);

// "12,345".
std::string Grouped(int64_t number);

// "1 miss", "2 misses". The plural defaults to the singular with an "s".
std::string Counted(int64_t count, absl::string_view singular, absl::string_view plural = "");

}  // namespace hangman::base
