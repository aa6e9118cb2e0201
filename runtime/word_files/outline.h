// A look at the first lines of a list: where its title ends, and what the other lines are like.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hangman::word_files {

// In the order in which they win a tie.
enum class Shape : uint8_t {
  kWord,     // anchor
  kCells,    // anchor,500
  kDefined,  // anchor: a heavy hook
  kCounted,  // anchor 500
  kSpaced,   // anchor basket
};

struct SampledLine {
  absl::string_view text;  // Trimmed, without its marker, and cut short if very long.
  const char* start;       // Of the whole line.
  Shape shape;
  bool marked;     // It has a bullet or a number.
  bool padded;     // It begins or ends with a delimiter.
  bool set_apart;  // An empty line or a rule follows.
};

struct Outline {
  absl::string_view body;          // The text below the title.
  std::vector<SampledLine> lines;  // The first of the body that are neither empty nor comments.
  Shape shape = Shape::kWord;      // Of most of them.
  bool marked = false;             // Most of them are.
  absl::string_view last_title;    // It may head the first group of words, or name the columns.
  std::vector<std::string> notes;
};

Outline OutlineOf(absl::string_view text);

}  // namespace hangman::word_files
