#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::store {

// A game that is not written for this long is gone.
inline constexpr int kGameLifetimeDays = 30;
inline constexpr int64_t kGameLifetimeSeconds = int64_t{kGameLifetimeDays} * 24 * 60 * 60;

struct StoredGame {
  std::string record;
  int64_t revision = 0;  // Grows with each write.
};

// All that is known of a game, for copying it to another store.
struct ListedGame {
  std::string id;
  std::string record;
  bool open = false;
  int64_t written_at = 0;  // In Unix seconds. It is in the future for a game that is kept longer.
};

// Keeps each game's record, as bytes, under its id.
class GameStore {
 public:
  virtual ~GameStore() = default;

  // NOLINTBEGIN(google-default-arguments): a store is used through this class only.

  // A new game is open. RESOURCE_EXHAUSTED if there is no room for another, and ALREADY_EXISTS if
  // the id is taken. It lasts at least until `keep_until`, in Unix seconds.
  virtual absl::Status Create(absl::string_view id, absl::string_view record,
                              int64_t keep_until = 0) = 0;

  // NOT_FOUND if the game never was, or has expired.
  virtual absl::StatusOr<StoredGame> Load(absl::string_view id) = 0;

  // Compare-and-set: ABORTED unless the game is still at `revision`.
  virtual absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record,
                               bool open, int64_t keep_until = 0) = 0;

  // NOLINTEND(google-default-arguments)

  // The record for each of `ids`, or nothing where Load would find none. However many there are, it
  // takes one exchange with a server.
  virtual absl::StatusOr<std::vector<std::optional<std::string>>> LoadRecords(
      std::span<const std::string> ids) = 0;

  // Passes over the ids that it does not have.
  virtual absl::Status Remove(std::span<const std::string> ids) = 0;

  virtual absl::StatusOr<int64_t> CountOpen() = 0;

  // The next few games, perhaps none. `cursor` is empty at the start, and again at the end. A game
  // that exists throughout is listed at least once.
  virtual absl::StatusOr<std::vector<ListedGame>> List(std::string& cursor) = 0;

  // Adds those of `games` that it does not have, and returns how many.
  virtual absl::StatusOr<int64_t> Import(std::span<const ListedGame> games) = 0;

 protected:
  static absl::Status NoSuchGame(absl::string_view id);
  static absl::Status NoRoom(int64_t max_open_games);
  static absl::Status TooManyFinished(int64_t max_finished_games);
  static absl::Status Changed();
  static absl::Status Taken();
};

}  // namespace hangman::store
