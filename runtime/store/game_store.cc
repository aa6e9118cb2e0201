#include "runtime/store/game_store.h"

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

namespace hangman::store {

absl::Status GameStore::NoSuchGame(absl::string_view id) {
  return base::Error(base::Reason::kUnknownGame,
                     absl::StrCat("no game has the id ", base::Quote(id), "; games expire after ",
                                  kGameLifetimeDays, " days without a move"));
}

absl::Status GameStore::NoRoom(int64_t max_open_games) {
  return base::Error(base::Reason::kTooManyOpenGames,
                     absl::StrCat("the limit of ", base::Counted(max_open_games, "open game"),
                                  " is reached; finish one"),
                     {{"most", max_open_games}});
}

absl::Status GameStore::TooManyFinished(int64_t max_finished_games) {
  return base::Error(
      base::Reason::kTooManyFinishedGames,
      absl::StrCat("the limit of ", base::Counted(max_finished_games, "finished game"),
                   " is reached; wait until some are ", kGameLifetimeDays, " days old"),
      {{"most", max_finished_games}});
}

absl::Status GameStore::Taken() { return absl::AlreadyExistsError("another game has that id"); }

absl::Status GameStore::Changed() { return absl::AbortedError("the game has changed"); }

}  // namespace hangman::store
