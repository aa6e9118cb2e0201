#pragma once

#include <string>
#include <vector>

namespace hangman::games {

inline constexpr int kGallowsColumns = 12;

// Seven lines of kGallowsColumns. The first miss always adds to it, and only the last completes it.
std::vector<std::string> DrawGallows(int misses, int misses_allowed);

}  // namespace hangman::games
