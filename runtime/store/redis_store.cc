#include "runtime/store/redis_store.h"

#include <atomic>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/store/copy.h"

namespace hangman::store {
namespace {

constexpr int64_t kRedisVersion = 2;

absl::Status DamagedKeys(absl::string_view how) {
  return base::Error(base::Reason::kStoreDamaged,
                     absl::StrCat("it is damaged (", how, "); restore a backup"));
}

// Goes before every script. The version's key comes last among the keys.
constexpr const char* kPrelude = R"(
  -- As redis.call, whose errors do not say which command lacked a right.
  local function call(...)
    local reply = redis.pcall(...)
    if type(reply) ~= 'table' or not reply.err then return reply end
    if not redis.acl_check_cmd(...) then reply.err = 'NOPERM this user may not run ' .. (...) end
    error(reply)
  end
  local version_key = table.remove(KEYS)
  local version = call('GET', version_key)
  if version and (tonumber(version) or math.huge) > ours then
    return redis.error_reply('ERR the store has changed its format; upgrade hangman')
  end
)";

absl::Status CheckNoKeys(Redis& redis) {
  std::string cursor;
  do {
    ASSIGN_OR_RETURN(const std::vector<std::string> keys, ScanKeys(redis, "hangman:", cursor));
    if (!keys.empty()) return DamagedKeys("it has data, but no hangman:version");
  } while (!cursor.empty());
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
  if (NumberIn(version[0]) > kRedisVersion) return OtherVersionError(version[0], kRedisVersion);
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

// Version 1 kept the challenges among the games. If this is cut off, the next start finishes it.
absl::Status UpgradeKeys(Redis& redis, const StoreOptions& options, const Store& store) {
  std::string cursor;
  do {
    ASSIGN_OR_RETURN(std::vector<ListedGame> games,
                     ListGames(redis, options, kChallengePrefix, cursor));
    const std::vector<StoredChallenge> challenges = TakeOutChallenges(games);
    if (challenges.empty()) continue;
    RETURN_IF_ERROR(store.challenges->Import(challenges).status());
    for (const StoredChallenge& moved : challenges)
      RETURN_IF_ERROR(store.games->Remove({&moved.id, 1}));
  } while (!cursor.empty());
  return RunScript(redis, {Access::kWrite, "return call('SET', version_key, ours)"}).status();
}

}  // namespace

absl::StatusOr<Redis::Reply> RunScript(Redis& redis, Script script) {
  const bool writes = script.access == Access::kWrite;
  const std::string whole = absl::StrCat(
      writes ? "#!lua" : "#!lua flags=no-writes", "\nlocal ours = ", kRedisVersion, kPrelude,
      writes ? "if not version then call('SET', version_key, ours) end " : "", script.text);
  script.keys.emplace_back("hangman:version");
  absl::StatusOr<Redis::Reply> reply = redis.Evaluate(whole, script.keys, script.arguments);
  if (reply.ok() && reply->size() < script.fields) return DamagedKeys("a reply is too short");
  return reply;
}

absl::StatusOr<std::vector<std::string>> ScanKeys(Redis& redis, absl::string_view prefix,
                                                  std::string& cursor) {
  ASSIGN_OR_RETURN(Redis::Reply page, redis.Run({"SCAN", cursor.empty() ? "0" : cursor, "MATCH",
                                                 absl::StrCat(prefix, "*"), "COUNT", "1000"}));
  if (page.empty()) return DamagedKeys("a reply is too short");
  cursor = page[0] == "0" ? "" : page[0];
  page.erase(page.begin());
  return page;
}

absl::StatusOr<Store> OpenRedisStore(const RedisServer& server, const StoreOptions& options) {
  const auto redis = std::make_shared<Redis>(server);
  RETURN_IF_ERROR(CheckKeys(*redis));
  if (options.use != Use::kCopyFrom) RETURN_IF_ERROR(CheckNothingIsEvicted(*redis, options));
  // Reading is enough to open it: a full server must still be able to give a backup.
  ASSIGN_OR_RETURN(const Redis::Reply version,
                   RunScript(*redis, {Access::kRead, "return version"}));
  const auto made_at = std::make_shared<std::atomic<int64_t>>(0);
  const auto check = [redis, made_at, warn = options.warn]() -> absl::Status {
    constexpr const char* kMadeAt = R"(
      call('SETNX', KEYS[1], table.concat(call('TIME')))
      return call('GET', KEYS[1]))";
    ASSIGN_OR_RETURN(const Redis::Reply reply,
                     RunScript(*redis, {Access::kWrite, kMadeAt, {"hangman:made_at"}}));
    const int64_t before = made_at->exchange(NumberIn(reply[0]));
    if (before != 0 && before != NumberIn(reply[0])) {
      warn(
          "Redis has lost all its games: it was flushed, replaced, or restarted without its data; "
          "restore a backup");
    }
    return absl::OkStatus();
  };
  Store store = {.games = GamesIn(redis, options),
                 .challenges = ChallengesIn(redis, options),
                 .learner = LearnerIn(redis, options),
                 .check = check,
                 .clock = options.clock};
  if (version[0] == "1" && options.use != Use::kCopyFrom)
    RETURN_IF_ERROR(UpgradeKeys(*redis, options, store));
  return store;
}

}  // namespace hangman::store
