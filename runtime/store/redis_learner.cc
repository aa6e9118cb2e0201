#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "runtime/store/redis_store.h"

namespace hangman::store {
namespace {

constexpr absl::string_view kTableKeys = "local state, credits, revisions, lesson = unpack(KEYS)";

// Now, the lifetime, the games, the limit, and then four for each position.
constexpr absl::string_view kLearn = R"(
  if lesson then
    local learnt_at = call('GET', lesson)
    if learnt_at and ARGV[1] - learnt_at < tonumber(ARGV[2]) then return 0 end
    call('SET', lesson, ARGV[1], 'EX', ARGV[2])
  end
  local revision = call('HINCRBY', state, 'revision', 1)
  call('HSETNX', state, 'made_at', table.concat(call('TIME'), '.'))
  call('HINCRBY', state, 'games', ARGV[3])
  local room = ARGV[4] - call('HLEN', credits)
  for i = 5, #ARGV, 4 do
    local before = call('HGET', credits, ARGV[i])
    if before or room > 0 then
      if not before then room = room - 1 end
      local wins, losses, draws = (before or '0 0 0'):match('(%d+) (%d+) (%d+)')
      call('HSET', credits, ARGV[i], string.format('%.0f %.0f %.0f',
                 wins + ARGV[i + 1], losses + ARGV[i + 2], draws + ARGV[i + 3]))
      call('ZADD', revisions, revision, ARGV[i])
    end
  end
  return 1)";

// The revision that the reader has, and how many positions it would like.
constexpr absl::string_view kReadChanges = R"(
  local fields = call('HMGET', state, 'revision', 'reset_at', 'games', 'made_at')
  local server = redis.pcall('INFO', 'server')
  local run = type(server) == 'string' and server:match('run_id:(%x+)') or ''
  local latest, since = tonumber(fields[1] or 0), tonumber(ARGV[1])
  local starts_over = since < tonumber(fields[2] or 0) or since > latest
  if starts_over then since = 0 end
  local last = call('ZRANGEBYSCORE', revisions, since + 1, '+inf', 'WITHSCORES',
                          'LIMIT', ARGV[2], 1)
  local revision = tonumber(last[2] or latest)
  local reply = {starts_over and 1 or 0, revision, latest, fields[3] or 0, run .. (fields[4] or '')}
  for _, position in ipairs(call('ZRANGEBYSCORE', revisions, since + 1, revision)) do
    table.insert(reply, {position, call('HGET', credits, position)})
  end
  return reply)";

constexpr absl::string_view kReset = R"(
  call('UNLINK', credits, revisions)
  call('HSET', state, 'games', 0, 'reset_at', call('HINCRBY', state, 'revision', 1)))";

class RedisLearner final : public LearnerStore {
 public:
  RedisLearner(std::shared_ptr<Redis> redis, StoreOptions options)
      : redis_(std::move(redis)), options_(std::move(options)) {}

  absl::StatusOr<bool> Learn(absl::string_view table, const Lesson& lesson) override {
    std::vector<std::string> arguments = {
        absl::StrCat(options_.Now()), absl::StrCat(kGameLifetimeSeconds),
        absl::StrCat(lesson.games), absl::StrCat(options_.max_positions)};
    for (const auto& [position, credit] : lesson.credits) {
      arguments.insert(arguments.end(), {position, absl::StrCat(credit.wins),
                                         absl::StrCat(credit.losses), absl::StrCat(credit.draws)});
    }
    ASSIGN_OR_RETURN(const Redis::Reply reply,
                     Run(Access::kWrite, kLearn, table, std::move(arguments), 1, lesson.id));
    return reply[0] == "1";
  }

  absl::StatusOr<LearntChanges> Read(absl::string_view table, int64_t since) override {
    ASSIGN_OR_RETURN(Redis::Reply reply,
                     Run(Access::kRead, kReadChanges, table,
                         {absl::StrCat(since), absl::StrCat(kPositionsAtATime)}, 5));
    LearntChanges changes = {.starts_over = reply[0] == "1",
                             .revision = NumberIn(reply[1]),
                             .more = NumberIn(reply[1]) < NumberIn(reply[2]),
                             .games = NumberIn(reply[3]),
                             .epoch = reply[4]};
    for (size_t i = 5; i + 1 < reply.size(); i += 2) {
      const std::vector<std::string> counts = absl::StrSplit(reply[i + 1], ' ');
      if (counts.size() != 3)
        return base::Error(base::Reason::kStoreDamaged, "the learner's table is damaged");
      changes.credits.emplace_back(
          std::move(reply[i]),
          learning::Credit{NumberIn(counts[0]), NumberIn(counts[1]), NumberIn(counts[2])});
    }
    return changes;
  }

  absl::Status Reset(absl::string_view table) override {
    return Run(Access::kWrite, kReset, table, {}, 0).status();
  }

 private:
  absl::StatusOr<Redis::Reply> Run(Access access, absl::string_view text, absl::string_view table,
                                   std::vector<std::string> arguments, size_t fields,
                                   const std::string& lesson = "") {
    const std::string state = absl::StrCat("hangman:learnt:", table);
    std::vector<std::string> keys = {state, state + ":credits", state + ":revisions"};
    if (!lesson.empty()) keys.push_back("hangman:lesson:" + lesson);
    return RunScript(*redis_, {access, absl::StrCat(kTableKeys, text), std::move(keys),
                               std::move(arguments), fields});
  }

  std::shared_ptr<Redis> redis_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<LearnerStore> LearnerIn(std::shared_ptr<Redis> redis, StoreOptions options) {
  return std::make_shared<RedisLearner>(std::move(redis), std::move(options));
}

}  // namespace hangman::store
