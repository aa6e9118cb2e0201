// Reads lines that may never end.
#pragma once

#include <cstdint>
#include <istream>
#include <string>

namespace hangman::system {

enum class LineEnd : uint8_t { kNewline, kEndOfInput, kTooLong };

// Reads up to the next newline, but no more than 1 MB.
LineEnd ReadLineFrom(std::istream& input, std::string& line);

inline constexpr const char* kLineIsTooLong = "is longer than the limit of 1 MB";

}  // namespace hangman::system
