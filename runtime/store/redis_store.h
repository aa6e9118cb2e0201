// The store on Redis 7 or later. Every operation is one script, and so is atomic. The keys:
//
//   hangman:version                  1
//   hangman:made_at                  when a service first found no such key, to notice a loss of
//   all keys hangman:game:ID                  a hash of record, revision, open and written_at,
//   which expires hangman:open                     the open games' ids, sorted by written_at
//   hangman:finished                 the same for finished games, which the first release left out
//   hangman:learnt:TABLE             a hash of revision, reset_at, games and made_at
//   hangman:learnt:TABLE:credits     a hash from each position to "WINS LOSSES DRAWS"
//   hangman:learnt:TABLE:revisions   the positions, sorted by the revision that last changed them
//   hangman:lesson:ID                when that lesson was learnt; it expires
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/store/redis.h"
#include "runtime/store/store.h"

namespace hangman::store {

absl::StatusOr<Store> OpenRedisStore(const RedisServer& server, const StoreOptions& options);

// Its two parts.
std::shared_ptr<GameStore> GamesIn(std::shared_ptr<Redis> redis, StoreOptions options);
std::shared_ptr<LearnerStore> LearnerIn(std::shared_ptr<Redis> redis, StoreOptions options);

enum class Access : uint8_t { kRead, kWrite };

// Runs Lua, unless a newer release has taken the store over. A script that may write is refused
// as a whole while Redis cannot write. Its reply has at least `fields` parts.
absl::StatusOr<Redis::Reply> RunScript(Redis& redis, Access access, absl::string_view script,
                                       const std::vector<std::string>& arguments, size_t fields);

}  // namespace hangman::store
