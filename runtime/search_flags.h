#pragma once

#include "engine/search/limits.h"
#include "runtime/command_line.h"

namespace hangman {

// --search-memory and --search-work, for every program and command that may host a search.
void AddSearchFlags(Command& command, SearchLimits& limits);

}  // namespace hangman
