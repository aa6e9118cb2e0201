#include "runtime/store/redis_store.h"

#include <atomic>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::store {
namespace {

constexpr int64_t kRedisVersion = 1;

absl::Status DamagedKeys(absl::string_view how) {
  return base::Error(base::Reason::kStoreDamaged,
                     absl::StrCat("it is damaged (", how, "); restore a backup"));
}

absl::Status CheckNoKeys(Redis& redis) {
  std::string cursor = "0";
  do {
    ASSIGN_OR_RETURN(const Redis::Reply keys,
                     redis.Run({"SCAN", cursor, "MATCH", "hangman:*", "COUNT", "10000"}));
    if (keys.size() != 1) return DamagedKeys("it has data, but no hangman:version");
    cursor = keys[0];
  } while (cursor != "0");
  return absl::OkStatus();
}

absl::Status CheckKeys(Redis& redis) {
  ASSIGN_OR_RETURN(const Redis::Reply type, redis.Run({"TYPE", "hangman:version"}));
  if (type == Redis::Reply{"none"}) {
    absl::Status empty = CheckNoKeys(redis);
    // Keys that have turned up may be those of a replica that started at the same moment.
    ASSIGN_OR_RETURN(const Redis::Reply exists, redis.Run({"EXISTS", "hangman:version"}));
    if (exists == Redis::Reply{"0"}) return empty;
  }
  ASSIGN_OR_RETURN(const Redis::Reply version, redis.Run({"GET", "hangman:version"}));
  if (version.empty() || NumberIn(version[0]) < 1) return DamagedKeys("its version is no number");
  if (NumberIn(version[0]) != kRedisVersion) return OtherVersionError(version[0], kRedisVersion);
  ASSIGN_OR_RETURN(const Redis::Reply open, redis.Run({"TYPE", "hangman:open"}));
  const bool sound = open == Redis::Reply{"none"} || open == Redis::Reply{"zset"};
  return sound ? absl::OkStatus() : DamagedKeys("hangman:open is no sorted set");
}

// Hosted servers often forbid CONFIG, but seldom INFO.
absl::Status CheckNothingIsEvicted(Redis& redis, const StoreOptions& options) {
  const absl::StatusOr<Redis::Reply> info = redis.Run({"INFO", "memory"});
  const std::vector<std::string> parts =
      absl::StrSplit(info.ok() && !info->empty() ? info->front() : "", "maxmemory_policy:");
  if (parts.size() < 2) {
    options.warn("Redis does not tell its maxmemory-policy; any but noeviction can drop games");
    return absl::OkStatus();
  }
  const std::string policy = parts[1].substr(0, parts[1].find('\r'));
  if (policy == "noeviction") return absl::OkStatus();
  const std::string danger = absl::StrCat("Redis has the maxmemory-policy ", base::Quote(policy),
                                          ", so it drops games once it reaches a maxmemory");
  const bool has_no_limit = absl::StrContains(parts[0], "\nmaxmemory:0\r");
  if (!options.may_evict && !has_no_limit) {
    return base::Error(base::Reason::kStoreEvicts, danger + "; set that to noeviction");
  }
  options.warn(danger);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Redis::Reply> RunScript(Redis& redis, Access access, absl::string_view script,
                                       const std::vector<std::string>& arguments, size_t fields) {
  const bool writes = access == Access::kWrite;
  const std::string whole = absl::StrCat(
      writes ? "#!lua" : "#!lua flags=no-writes", "\nlocal ours = '", kRedisVersion,
      R"('
        local version = redis.call('GET', 'hangman:version')
        if version and version ~= ours then
          return redis.error_reply('ERR the store has changed its format; upgrade hangman')
        end )",
      writes ? "if not version then redis.call('SET', 'hangman:version', ours) end " : "", script);
  absl::StatusOr<Redis::Reply> reply = redis.Evaluate(whole, arguments);
  if (reply.ok() && reply->size() < fields) return DamagedKeys("a reply is too short");
  return reply;
}

absl::StatusOr<Store> OpenRedisStore(const RedisServer& server, const StoreOptions& options) {
  const auto redis = std::make_shared<Redis>(server);
  RETURN_IF_ERROR(CheckKeys(*redis));
  if (options.use != Use::kCopyFrom) RETURN_IF_ERROR(CheckNothingIsEvicted(*redis, options));
  // Reading is enough to open it: a full server must still be able to give a backup.
  RETURN_IF_ERROR(RunScript(*redis, Access::kRead, "return 1", {}, 1).status());
  const auto made_at = std::make_shared<std::atomic<int64_t>>(0);
  const auto check = [redis, made_at, warn = options.warn]() -> absl::Status {
    ASSIGN_OR_RETURN(const Redis::Reply reply, RunScript(*redis, Access::kWrite, R"(
      redis.call('SETNX', 'hangman:made_at', table.concat(redis.call('TIME')))
      return redis.call('GET', 'hangman:made_at'))",
                                                         {}, 1));
    const int64_t before = made_at->exchange(NumberIn(reply[0]));
    if (before != 0 && before != NumberIn(reply[0])) {
      warn(
          "Redis has lost all its games: it was flushed, replaced, or restarted without its data; "
          "restore a backup");
    }
    return absl::OkStatus();
  };
  return Store{
      .games = GamesIn(redis, options), .learner = LearnerIn(redis, options), .check = check};
}

}  // namespace hangman::store
