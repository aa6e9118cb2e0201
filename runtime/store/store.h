// Where games, challenges and the learner's tables are kept.
//
// Any number of threads and processes may share a store. A write that returns OK is on the disk,
// if a Redis server is set up for that. A store that fails returns UNAVAILABLE, in which case a
// write may or may not have happened, and it recovers by itself.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/base/callbacks.h"
#include "runtime/store/challenge_store.h"
#include "runtime/store/game_store.h"
#include "runtime/store/learner_store.h"

namespace hangman::store {

enum class Use : uint8_t {
  kWork,      // It is made, or brought up to this release's format, if need be.
  kCopyFrom,  // It must exist, and is left as it is. It may be in a read-only folder.
  kBackup,    // It is a new file, which needs no other beside it.
};

using Clock = std::function<absl::Time()>;

struct StoreOptions {
  int64_t Now() const { return absl::ToUnixSeconds(clock()); }
  int64_t ExpiredUpTo() const { return Now() - kGameLifetimeSeconds; }
  // The time of writing that makes a game last until `keep_until` at least.
  int64_t WrittenAt(int64_t keep_until) const {
    return std::max(Now(), keep_until - kGameLifetimeSeconds);
  }

  Clock clock = absl::Now;
  int max_open_games = 1'000'000;
  int max_finished_games = 10'000'000;
  int max_challenges = 10'000;
  int max_positions = learning::kDefaultMaxPositions;  // In each of the learner's tables.
  std::string password;                                // For Redis, if its URL has none.
  std::string authorities;                             // In PEM, for Redis over TLS.
  bool may_evict = false;  // Whether to accept a Redis that drops keys when it is full.
  Use use = Use::kWork;
  base::WarningSink warn = [](absl::string_view) {};
};

struct Store {
  std::shared_ptr<GameStore> games;
  std::shared_ptr<ChallengeStore> challenges;
  std::shared_ptr<LearnerStore> learner;
  // Whether it can be read and written now. Cheap enough to call every second.
  std::function<absl::Status()> check;
  Clock clock;  // By which things expire.
};

// `url` is "sqlite:FILE", whose file and folder are made if need be, or
// "redis[s]://[USER[:PASSWORD]@]HOST[:PORT][/DATABASE]". A store that is damaged, from a newer
// release or from another program is refused and left as it is.
absl::StatusOr<Store> OpenStore(absl::string_view url, const StoreOptions& options = {});

// The refusal of a store whose format is newer than `known`.
absl::Status OtherVersionError(absl::string_view version, int64_t known);

}  // namespace hangman::store
