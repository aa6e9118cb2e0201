#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/store/game_store.h"

namespace hangman {

// A file from a newer release, or from another program, is refused and left as it is.
absl::StatusOr<std::unique_ptr<GameStore>> OpenSqliteGameStore(const std::string& file,
                                                               Clock clock);

}  // namespace hangman
