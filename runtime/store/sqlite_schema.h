// The tables of a store on SQLite, in each version of its format.
#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "runtime/store/sqlite.h"

namespace hangman::store {

inline constexpr int64_t kSqliteVersion = 3;

// Zero if it has no tables yet. Fails if it is newer, or another program's.
absl::StatusOr<int64_t> VersionOf(Sqlite& database);

// Reads the whole file.
absl::Status CheckForDamage(Sqlite& database, int64_t version);

// Brings it up to kSqliteVersion, all or nothing.
absl::Status Upgrade(Sqlite& database);

}  // namespace hangman::store
