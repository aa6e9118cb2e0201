#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace hangman {

// A game that is not written for this long is gone.
inline constexpr int kGameLifetimeDays = 30;

using Clock = std::function<absl::Time()>;

struct StoredGame {
  std::string record;
  int64_t revision = 0;  // Grows with each write.
};

// Keeps each game's record, as bytes, under its id. Any number of threads and processes may share
// a store. A write that returns OK is on the disk. A store that fails returns UNAVAILABLE.
class GameStore {
 public:
  virtual ~GameStore() = default;

  virtual absl::Status Create(absl::string_view id, absl::string_view record) = 0;

  // NOT_FOUND if the game never was, or has expired.
  virtual absl::StatusOr<StoredGame> Load(absl::string_view id) = 0;

  // Compare-and-set: ABORTED unless the game is still at `revision`.
  virtual absl::Status Replace(absl::string_view id, int64_t revision,
                               absl::string_view record) = 0;
};

// `url` is "sqlite:FILE". The file and its folder are made if need be.
absl::StatusOr<std::unique_ptr<GameStore>> OpenGameStore(absl::string_view url,
                                                         Clock clock = absl::Now);

}  // namespace hangman
