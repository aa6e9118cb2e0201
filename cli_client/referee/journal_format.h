// A game's line in a journal. Users keep these files: keys may be added, and never changed.
#pragma once

#include "cli_client/referee/result.h"
#include "runtime/system/json.h"

namespace hangman::referee {

system::Json ResultToJson(const GameResult& result);

// Throws std::exception if a key is missing or wrong.
GameResult ResultFromJson(const system::Json& json);

}  // namespace hangman::referee
