// Whether a result that was read from a journal could have come from a game.
#pragma once

#include "cli_client/referee/result.h"

namespace hangman::referee {

// What no game with `misses_allowed` could have given, or null.
const char* ImpossibilityIn(const GameResult& result, int misses_allowed);

}  // namespace hangman::referee
