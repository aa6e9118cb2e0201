#include "runtime/store/game_store.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "runtime/store/sqlite_game_store.h"

namespace hangman {

absl::StatusOr<std::unique_ptr<GameStore>> OpenGameStore(absl::string_view url, Clock clock) {
  if (absl::ConsumePrefix(&url, "sqlite:") && !url.empty()) {
    return OpenSqliteGameStore(std::string(url), std::move(clock));
  }
  // The URL is not repeated: it might hold a password.
  return absl::InvalidArgumentError("unknown kind of store; write sqlite:FILE");
}

}  // namespace hangman
