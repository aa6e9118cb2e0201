#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "runtime/store/store.h"

namespace hangman {

struct Copied {
  int64_t games = 0;
  int64_t positions = 0;
};

// Copies the games and the learner's tables, between any two kinds of store. `from` may be in use.
// A game that `to` has already stays as it is. A table that both have is refused before anything
// is written, since the counts would be added twice.
absl::StatusOr<Copied> CopyStore(const Store& from, const Store& to);

}  // namespace hangman
