#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/store/redis_store.h"

namespace hangman::store {
namespace {

// Redis's own expiry only frees the memory. Whether a game has expired goes by written_at.
constexpr absl::string_view kWriteGame = R"(
  local function write(id, record, open, written_at, seconds_left)
    local key = 'hangman:game:' .. id
    redis.call('HSET', key, 'record', record, 'open', open, 'written_at', written_at)
    redis.call('HINCRBY', key, 'revision', 1)
    redis.call('EXPIRE', key, seconds_left)
    if open == '1' then
      redis.call('ZADD', 'hangman:open', written_at, id)
    else
      redis.call('ZREM', 'hangman:open', id)
      redis.call('ZADD', 'hangman:finished', written_at, id)
    end
  end )";

class RedisGames final : public GameStore {
 public:
  RedisGames(std::shared_ptr<Redis> redis, StoreOptions options)
      : redis_(std::move(redis)), options_(std::move(options)) {}

  absl::Status Create(absl::string_view id, absl::string_view record, int64_t keep_until) override {
    ASSIGN_OR_RETURN(const int64_t result,
                     Write(R"(
      if redis.call('EXISTS', 'hangman:game:' .. ARGV[1]) == 1 then return 2 end
      redis.call('ZREMRANGEBYSCORE', 'hangman:open', '-inf', ARGV[4] - ARGV[5])
      redis.call('ZREMRANGEBYSCORE', 'hangman:finished', '-inf', ARGV[4] - ARGV[5])
      if redis.call('ZCARD', 'hangman:open') >= tonumber(ARGV[6]) then return 0 end
      if redis.call('ZCARD', 'hangman:finished') >= tonumber(ARGV[7]) then return 3 end )",
                           id, record, /*open=*/true, keep_until,
                           {options_.max_open_games, options_.max_finished_games}));
    if (result == 2) return Taken();
    if (result == 3) return TooManyFinished(options_.max_finished_games);
    return result == 1 ? absl::OkStatus() : NoRoom(options_.max_open_games);
  }

  absl::StatusOr<StoredGame> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(Redis::Reply game,
                     RunScript(*redis_, Access::kRead,
                               "return redis.call('HMGET', 'hangman:game:' .. ARGV[1], "
                               "'record', 'revision', 'written_at')",
                               {std::string(id)}, 3));
    if (game[1].empty() || NumberIn(game[2]) <= options_.ExpiredUpTo()) return NoSuchGame(id);
    return StoredGame{.record = std::move(game[0]), .revision = NumberIn(game[1])};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record, bool open,
                       int64_t keep_until) override {
    ASSIGN_OR_RETURN(const int64_t result, Write(R"(
      if redis.call('HGET', 'hangman:game:' .. ARGV[1], 'revision') ~= ARGV[6] then return 0 end )",
                                                 id, record, open, keep_until, {revision}));
    return result == 1 ? absl::OkStatus() : Changed();
  }

  absl::StatusOr<int64_t> CountOpen() override {
    ASSIGN_OR_RETURN(
        const Redis::Reply count,
        RunScript(*redis_, Access::kRead,
                  "return redis.call('ZCOUNT', 'hangman:open', '(' .. ARGV[1], '+inf')",
                  {absl::StrCat(options_.ExpiredUpTo())}, 1));
    return NumberIn(count[0]);
  }

  absl::StatusOr<std::vector<ListedGame>> List(std::string& cursor) override {
    ASSIGN_OR_RETURN(const Redis::Reply reply, RunScript(*redis_, Access::kRead, R"(
      local page = redis.call('SCAN', ARGV[1], 'MATCH', 'hangman:game:*', 'COUNT', 1000)
      local reply = {page[1]}
      for _, key in ipairs(page[2]) do
        table.insert(reply, {key:sub(#'hangman:game:' + 1),
                             redis.call('HMGET', key, 'record', 'open', 'written_at')})
      end
      return reply)",
                                                         {cursor.empty() ? "0" : cursor}, 1));
    cursor = reply[0] == "0" ? "" : reply[0];
    std::vector<ListedGame> games;
    for (size_t i = 1; i + 3 < reply.size(); i += 4) {
      const int64_t written_at = NumberIn(reply[i + 3]);
      if (written_at <= options_.ExpiredUpTo()) continue;
      games.push_back({reply[i], reply[i + 1], reply[i + 2] == "1", written_at});
    }
    return games;
  }

  absl::StatusOr<int64_t> Import(std::span<const ListedGame> games) override {
    std::vector<std::string> arguments;
    for (const ListedGame& game : games) {
      arguments.insert(arguments.end(),
                       {game.id, game.record, game.open ? "1" : "0", absl::StrCat(game.written_at),
                        absl::StrCat(game.written_at - options_.ExpiredUpTo())});
    }
    const std::string script = absl::StrCat(kWriteGame, R"(
      local added = 0
      for i = 1, #ARGV, 5 do
        if redis.call('EXISTS', 'hangman:game:' .. ARGV[i]) == 0 then
          write(unpack(ARGV, i, i + 4))
          added = added + 1
        end
      end
      return added)");
    ASSIGN_OR_RETURN(const Redis::Reply added,
                     RunScript(*redis_, Access::kWrite, script, arguments, 1));
    return NumberIn(added[0]);
  }

 private:
  // Writes a game and returns 1, unless `guard` returns another number first. The guard finds
  // `conditions` from ARGV[6] on.
  absl::StatusOr<int64_t> Write(absl::string_view guard, absl::string_view id,
                                absl::string_view record, bool open, int64_t keep_until,
                                std::initializer_list<int64_t> conditions) {
    const int64_t written_at = options_.WrittenAt(keep_until);
    std::vector<std::string> arguments = {std::string(id), std::string(record), open ? "1" : "0",
                                          absl::StrCat(written_at),
                                          absl::StrCat(written_at - options_.ExpiredUpTo())};
    for (const int64_t condition : conditions) arguments.push_back(absl::StrCat(condition));
    ASSIGN_OR_RETURN(
        const Redis::Reply reply,
        RunScript(*redis_, Access::kWrite,
                  absl::StrCat(kWriteGame, guard, "write(unpack(ARGV, 1, 5)) return 1"), arguments,
                  1));
    return NumberIn(reply[0]);
  }

  std::shared_ptr<Redis> redis_;
  StoreOptions options_;
};

}  // namespace

std::shared_ptr<GameStore> GamesIn(std::shared_ptr<Redis> redis, StoreOptions options) {
  return std::make_shared<RedisGames>(std::move(redis), std::move(options));
}

}  // namespace hangman::store
