#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "runtime/store/store.h"

namespace hangman::store {

struct Copied {
  int64_t games = 0;
  int64_t games_kept = 0;  // That the target had already.
  int64_t positions = 0;
};

// Copies the games and the learner's tables, between any two kinds of store. `from` may be in use.
// A game that `to` has already stays as it is. A table that both have would be counted twice, so
// unless it is to be replaced, it is refused before anything is written.
absl::StatusOr<Copied> CopyStore(const Store& from, const Store& to, bool replaces_tables = false);

}  // namespace hangman::store
