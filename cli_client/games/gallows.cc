#include "cli_client/games/gallows.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace hangman::games {
namespace {

struct Stroke {
  int row;
  int column;
  char mark;
};

// The ground, the post, the beam, the rope, and then the six parts of the figure.
constexpr std::array<Stroke, 26> kStrokes = {
    {{6, 0, '='}, {6, 1, '='}, {6, 2, '='},  {6, 3, '='}, {6, 4, '='}, {6, 5, '='}, {6, 6, '='},
     {5, 1, '|'}, {4, 1, '|'}, {3, 1, '|'},  {2, 1, '|'}, {1, 1, '|'}, {0, 1, '+'}, {0, 2, '-'},
     {1, 2, '/'}, {0, 3, '-'}, {0, 4, '-'},  {0, 5, '-'}, {0, 6, '+'}, {1, 6, '|'}, {2, 6, 'O'},
     {3, 6, '|'}, {3, 5, '/'}, {3, 7, '\\'}, {4, 5, '/'}, {4, 7, '\\'}}};
constexpr int kFigureStrokes = 6;

}  // namespace

std::vector<std::string> DrawGallows(int misses, int misses_allowed) {
  // With few misses the gallows stands from the start. With many it is built first.
  const int64_t all = std::ssize(kStrokes);
  const int64_t to_draw = std::clamp<int64_t>(misses_allowed, kFigureStrokes, all);
  int64_t drawn = 0;
  if (misses >= misses_allowed) {
    drawn = to_draw;
  } else if (misses > 0) {
    drawn = std::max<int64_t>(1, misses * to_draw / misses_allowed);
  }
  std::vector<std::string> lines(7, std::string(kGallowsColumns, ' '));
  for (const Stroke& stroke : std::span(kStrokes).first(all - to_draw + drawn)) {
    lines[stroke.row][stroke.column] = stroke.mark;
  }
  return lines;
}

}  // namespace hangman::games
