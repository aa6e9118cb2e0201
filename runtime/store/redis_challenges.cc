#include <limits>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/store/redis_store.h"

namespace hangman::store {
namespace {

// A challenge's key is this and its id.
constexpr absl::string_view kKeyPrefix = "hangman:";
constexpr const char* kAllChallenges = "hangman:challenges";

class RedisChallenges final : public ChallengeStore {
 public:
  RedisChallenges(std::shared_ptr<Redis> redis, StoreOptions options)
      : redis_(std::move(redis)), options_(std::move(options)) {}

  absl::Status Create(const StoredChallenge& challenge) override {
    return Add(challenge, options_.max_challenges);
  }

  absl::StatusOr<StoredChallenge> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(
        Redis::Reply reply,
        Run(Access::kRead, "return call('HMGET', KEYS[1], 'record', 'ends_at', 'revision')", id, {},
            3));
    if (NumberIn(reply[1]) <= options_.Now()) return NoSuchChallenge();
    return StoredChallenge{std::string(id), std::move(reply[0]), NumberIn(reply[1]),
                           NumberIn(reply[2])};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record) override {
    constexpr const char* kReplace = R"(
      if call('HGET', KEYS[1], 'revision') ~= ARGV[1] then return 0 end
      call('HSET', KEYS[1], 'record', ARGV[2], 'revision', ARGV[1] + 1)
      return 1)";
    ASSIGN_OR_RETURN(const Redis::Reply reply, Run(Access::kWrite, kReplace, id,
                                                   {absl::StrCat(revision), std::string(record)}));
    return reply[0] == "1" ? absl::OkStatus() : Changed();
  }

  absl::Status Remove(absl::string_view id) override {
    return Run(Access::kWrite, "call('UNLINK', KEYS[1]) return call('ZREM', KEYS[2], ARGV[1])", id,
               {std::string(id)})
        .status();
  }

  absl::StatusOr<std::vector<StoredChallenge>> List(std::string& cursor) override {
    ASSIGN_OR_RETURN(const std::vector<std::string> keys,
                     ScanKeys(*redis_, absl::StrCat(kKeyPrefix, kChallengePrefix), cursor));
    std::vector<StoredChallenge> challenges;
    for (const std::string& key : keys) {
      absl::StatusOr<StoredChallenge> challenge = Load(key.substr(kKeyPrefix.size()));
      if (absl::IsNotFound(challenge.status())) continue;
      ASSIGN_OR_RETURN(challenges.emplace_back(), std::move(challenge));
    }
    return challenges;
  }

  absl::StatusOr<int64_t> Import(std::span<const StoredChallenge> challenges) override {
    int64_t added = 0;
    for (const StoredChallenge& challenge : challenges) {
      const absl::Status status = Add(challenge, std::numeric_limits<int>::max());
      if (absl::IsAlreadyExists(status)) continue;
      RETURN_IF_ERROR(status);
      ++added;
    }
    return added;
  }

 private:
  // Redis's own expiry only frees the memory. Whether a challenge has ended goes by ends_at.
  absl::Status Add(const StoredChallenge& challenge, int most) {
    constexpr const char* kAdd = R"(
      local id, record, ends_at, now, most = unpack(ARGV)
      if tonumber(call('HGET', KEYS[1], 'ends_at') or 0) > tonumber(now) then return 2 end
      call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
      if call('ZCARD', KEYS[2]) >= tonumber(most) then return 0 end
      call('HSET', KEYS[1], 'record', record, 'ends_at', ends_at, 'revision', 1)
      call('EXPIRE', KEYS[1], ends_at - now)
      call('ZADD', KEYS[2], ends_at, id)
      return 1)";
    ASSIGN_OR_RETURN(const Redis::Reply reply,
                     Run(Access::kWrite, kAdd, challenge.id,
                         {challenge.id, challenge.record, absl::StrCat(challenge.ends_at),
                          absl::StrCat(options_.Now()), absl::StrCat(most)}));
    if (reply[0] == "2") return Taken();
    return reply[0] == "1" ? absl::OkStatus() : NoRoom(most);
  }

  // The script's keys are that of `id`, and the set of all challenges.
  absl::StatusOr<Redis::Reply> Run(Access access, absl::string_view text, absl::string_view id,
                                   std::vector<std::string> arguments, size_t fields = 1) {
    return RunScript(*redis_, {access,
                               text,
                               {absl::StrCat(kKeyPrefix, id), kAllChallenges},
                               std::move(arguments),
                               fields});
  }

  std::shared_ptr<Redis> redis_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<ChallengeStore> ChallengesIn(std::shared_ptr<Redis> redis, StoreOptions options) {
  return std::make_shared<RedisChallenges>(std::move(redis), std::move(options));
}

}  // namespace hangman::store
