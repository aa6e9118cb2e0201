// A game's line in a journal. Users keep these files: keys may be added, and never changed.
#pragma once

#include "cli_client/referee/result.h"
#include "runtime/system/json.h"

namespace hangman {

Json ResultToJson(const GameResult& result);

// Throws std::exception if a key is missing or wrong.
GameResult ResultFromJson(const Json& json);

}  // namespace hangman
