// The pictures that show how many misses were made.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::games {

inline constexpr int kThemeColumns = 14;
inline constexpr int kThemeRows = 7;

struct Theme {
  // In any case.
  static absl::StatusOr<const Theme*> Find(absl::string_view name);
  // The first is the default.
  static std::span<const Theme> All();

  // kThemeRows lines of kThemeColumns. The first miss always changes it, and only the last gives
  // its final state.
  std::vector<std::string> Draw(int misses, int misses_allowed) const;

  absl::string_view name;
  // Each row is the whole picture, a '|', and the same again with a letter for the step at which
  // each mark changes.
  std::array<absl::string_view, kThemeRows> rows;
  // Whether the marks go with each step, rather than come.
  bool vanishes = false;
};

}  // namespace hangman::games
