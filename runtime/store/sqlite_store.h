#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/store/shared_sqlite.h"
#include "runtime/store/store.h"

namespace hangman::store {

absl::StatusOr<Store> OpenSqliteStore(const std::string& name, const StoreOptions& options);

// Its three parts.
std::shared_ptr<GameStore> GamesIn(std::shared_ptr<SharedSqlite> database, StoreOptions options);
std::shared_ptr<ChallengeStore> ChallengesIn(std::shared_ptr<SharedSqlite> database,
                                             StoreOptions options);
std::shared_ptr<LearnerStore> LearnerIn(std::shared_ptr<SharedSqlite> database,
                                        StoreOptions options);

}  // namespace hangman::store
