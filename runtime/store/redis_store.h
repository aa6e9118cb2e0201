// The store on Redis 7 or later. Every operation is one script, and so is atomic. The keys:
//
// clang-format off
//   hangman:version                 2
//   hangman:made_at                 when a service first missed this key, to notice a loss of data
//   hangman:game:ID                 a hash of record, revision, open and written_at; it expires
//   hangman:open                    the open games' ids, sorted by written_at
//   hangman:finished                the same for finished games, which the first release left out
//   hangman:challenge:CODE          a hash of record, revision and ends_at; it expires
//   hangman:challenges              the challenges' ids, sorted by ends_at
//   hangman:learnt:TABLE            a hash of revision, reset_at, games and made_at
//   hangman:learnt:TABLE:credits    a hash from each position to "WINS LOSSES DRAWS"
//   hangman:learnt:TABLE:revisions  the positions, sorted by the revision that last changed them
//   hangman:lesson:ID               when that lesson was learnt; it expires
// clang-format on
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

// Its three parts.
std::shared_ptr<GameStore> GamesIn(std::shared_ptr<Redis> redis, StoreOptions options);
std::shared_ptr<ChallengeStore> ChallengesIn(std::shared_ptr<Redis> redis, StoreOptions options);
std::shared_ptr<LearnerStore> LearnerIn(std::shared_ptr<Redis> redis, StoreOptions options);

enum class Access : uint8_t { kRead, kWrite };

// Lua that runs its commands with call(), on `keys` only.
struct Script {
  Access access;
  absl::string_view text;
  std::vector<std::string> keys;
  std::vector<std::string> arguments;
  size_t fields = 1;  // That its reply has at least.
};

// Fails if a newer release has taken the store over. A script that may write is refused as a whole
// while Redis cannot write.
absl::StatusOr<Redis::Reply> RunScript(Redis& redis, Script script);

// The next few keys that start with `prefix`. `cursor` is as in GameStore::List.
absl::StatusOr<std::vector<std::string>> ScanKeys(Redis& redis, absl::string_view prefix,
                                                  std::string& cursor);

// The next few of the games whose ids start with `prefix`.
absl::StatusOr<std::vector<ListedGame>> ListGames(Redis& redis, const StoreOptions& options,
                                                  absl::string_view prefix, std::string& cursor);

}  // namespace hangman::store
