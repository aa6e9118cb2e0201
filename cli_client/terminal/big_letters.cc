#include "cli_client/terminal/big_letters.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hangman::terminal {
namespace {

constexpr int kDots = 5;  // Across and down.

constexpr std::array<std::pair<char, absl::string_view>, 30> kGlyphs = {{
    {'a', ".###. #...# ##### #...# #...#"},  {'b', "####. #...# ####. #...# ####."},
    {'c', ".#### #.... #.... #.... .####"},  {'d', "####. #...# #...# #...# ####."},
    {'e', "##### #.... ####. #.... #####"},  {'f', "##### #.... ####. #.... #...."},
    {'g', ".#### #.... #..## #...# .###."},  {'h', "#...# #...# ##### #...# #...#"},
    {'i', ".###. ..#.. ..#.. ..#.. .###."},  {'j', "..### ....# ....# #...# .###."},
    {'k', "#...# #..#. ###.. #..#. #...#"},  {'l', "#.... #.... #.... #.... #####"},
    {'m', "#...# ##.## #.#.# #...# #...#"},  {'n', "#...# ##..# #.#.# #..## #...#"},
    {'o', ".###. #...# #...# #...# .###."},  {'p', "####. #...# ####. #.... #...."},
    {'q', ".###. #...# #.#.# #..#. .##.#"},  {'r', "####. #...# ####. #..#. #...#"},
    {'s', ".#### #.... .###. ....# ####."},  {'t', "##### ..#.. ..#.. ..#.. ..#.."},
    {'u', "#...# #...# #...# #...# .###."},  {'v', "#...# #...# #...# .#.#. ..#.."},
    {'w', "#...# #...# #.#.# ##.## #...#"},  {'x', "#...# .#.#. ..#.. .#.#. #...#"},
    {'y', "#...# .#.#. ..#.. ..#.. ..#.."},  {'z', "##### ...#. ..#.. .#... #####"},
    {'_', "..... ..... ..... ..... #####"},  {'-', "..... ..... .###. ..... ....."},
    {'\'', "..#.. ..#.. ..... ..... ....."}, {' ', "..... ..... ..... ..... ....."},
}};

absl::string_view GlyphOf(char letter) {
  const auto* found =
      std::ranges::find(kGlyphs, letter, &std::pair<char, absl::string_view>::first);
  return found == kGlyphs.end() ? "" : found->second;
}

}  // namespace

bool HasBigLetters(absl::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return !GlyphOf(letter).empty(); });
}

std::vector<std::string> BigLetters(absl::string_view text, int scale) {
  // A cell of the terminal holds two dots, one above the other.
  constexpr std::array<const char*, 4> kCells = {" ", "\u2580", "\u2584", "\u2588"};
  std::vector<std::string> lines(((kDots * scale) + 1) / 2);
  for (const char letter : text) {
    const absl::string_view glyph = GlyphOf(letter);
    const auto dot = [&](int x, int y) {
      return x < kDots * scale && y < kDots * scale &&
                     glyph[((y / scale) * (kDots + 1)) + (x / scale)] == '#'
                 ? 1
                 : 0;
    };
    for (int row = 0; row < std::ssize(lines); ++row) {
      for (int x = 0; x < BigLetterColumns(scale); ++x)
        lines[row] += kCells[dot(x, 2 * row) + (2 * dot(x, (2 * row) + 1))];
    }
  }
  return lines;
}

}  // namespace hangman::terminal
