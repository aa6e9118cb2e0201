#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/store/store.h"

namespace hangman::store {

struct Copied {
  int64_t games = 0;
  int64_t games_kept = 0;  // That the target had already.
  int64_t challenges = 0;
  int64_t positions = 0;
};

// Copies everything, between any two kinds of store. `from` may be in use. A game or a challenge
// that `to` has already stays as it is. A table that both have would be counted twice, so unless it
// is to be replaced, it is refused before anything is written.
absl::StatusOr<Copied> CopyStore(const Store& from, const Store& to, bool replaces_tables = false);

// Takes out the challenges that the second release kept as games.
std::vector<StoredChallenge> TakeOutChallenges(std::vector<ListedGame>& games);

}  // namespace hangman::store
