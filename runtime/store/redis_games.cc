#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/store/redis_store.h"

namespace hangman::store {
namespace {

constexpr absl::string_view kGameKeyPrefix = "hangman:game:";

// Goes before each script that writes. Its keys are those of its games, and then the two sets.
// Redis's own expiry only frees the memory. Whether a game has expired goes by written_at.
constexpr absl::string_view kWriteGame = R"(
  local finished_games = table.remove(KEYS)
  local open_games = table.remove(KEYS)
  local function write(key, id, record, open, written_at, seconds_left)
    call('HSET', key, 'record', record, 'open', open, 'written_at', written_at)
    call('HINCRBY', key, 'revision', 1)
    call('EXPIRE', key, seconds_left)
    if open == '1' then
      call('ZADD', open_games, written_at, id)
    else
      call('ZREM', open_games, id)
      call('ZADD', finished_games, written_at, id)
    end
  end )";

std::vector<std::string> KeysOfGames(std::span<const std::string> ids) {
  std::vector<std::string> keys;
  keys.reserve(ids.size());
  for (const std::string& id : ids) keys.push_back(absl::StrCat(kGameKeyPrefix, id));
  return keys;
}

class RedisGames final : public GameStore {
 public:
  RedisGames(std::shared_ptr<Redis> redis, StoreOptions options)
      : redis_(std::move(redis)), options_(std::move(options)) {}

  absl::Status Create(absl::string_view id, absl::string_view record, int64_t keep_until) override {
    constexpr const char* kHasRoom = R"(
      if call('EXISTS', KEYS[1]) == 1 then return 2 end
      call('ZREMRANGEBYSCORE', open_games, '-inf', ARGV[4] - ARGV[5])
      call('ZREMRANGEBYSCORE', finished_games, '-inf', ARGV[4] - ARGV[5])
      if call('ZCARD', open_games) >= tonumber(ARGV[6]) then return 0 end
      if call('ZCARD', finished_games) >= tonumber(ARGV[7]) then return 3 end )";
    ASSIGN_OR_RETURN(const int64_t result,
                     WriteIf(kHasRoom, id, record, /*open=*/true, keep_until,
                             {options_.max_open_games, options_.max_finished_games}));
    if (result == 2) return Taken();
    if (result == 3) return TooManyFinished(options_.max_finished_games);
    return result == 1 ? absl::OkStatus() : NoRoom(options_.max_open_games);
  }

  absl::StatusOr<StoredGame> Load(absl::string_view id) override {
    ASSIGN_OR_RETURN(
        Redis::Reply game,
        RunScript(*redis_,
                  {.access = Access::kRead,
                   .text = "return call('HMGET', KEYS[1], 'record', 'revision', 'written_at')",
                   .keys = {absl::StrCat(kGameKeyPrefix, id)},
                   .fields = 3}));
    if (game[1].empty() || NumberIn(game[2]) <= options_.ExpiredUpTo()) return NoSuchGame(id);
    return StoredGame{.record = std::move(game[0]), .revision = NumberIn(game[1])};
  }

  absl::Status Replace(absl::string_view id, int64_t revision, absl::string_view record, bool open,
                       int64_t keep_until) override {
    ASSIGN_OR_RETURN(const int64_t result,
                     WriteIf("if call('HGET', KEYS[1], 'revision') ~= ARGV[6] then return 0 end ",
                             id, record, open, keep_until, {revision}));
    return result == 1 ? absl::OkStatus() : Changed();
  }

  absl::StatusOr<std::vector<std::optional<std::string>>> LoadRecords(
      std::span<const std::string> ids) override {
    constexpr const char* kRecords = R"(
      local reply = {}
      for i, key in ipairs(KEYS) do
        reply[i] = redis.pcall('HMGET', key, 'record', 'written_at')
        -- A key that is no hash gives an empty record. Any other error is raised.
        if reply[i].err then
          reply[i] = reply[i].err:find('WRONGTYPE') and {'', ARGV[1]} or call('HMGET', key, 'record', 'written_at')
        end
      end
      return reply)";
    ASSIGN_OR_RETURN(Redis::Reply reply, RunScript(*redis_, {Access::kRead,
                                                             kRecords,
                                                             KeysOfGames(ids),
                                                             {absl::StrCat(options_.Now())},
                                                             2 * ids.size()}));
    std::vector<std::optional<std::string>> records(ids.size());
    const int64_t expired = options_.ExpiredUpTo();
    for (size_t i = 0; i < ids.size(); ++i) {
      if (NumberIn(reply[(2 * i) + 1]) > expired) records[i] = std::move(reply[2 * i]);
    }
    return records;
  }

  absl::Status Remove(std::span<const std::string> ids) override {
    constexpr const char* kRemove = R"(
      for i, key in ipairs(KEYS) do
        if call('UNLINK', key) == 1 then
          call('ZREM', open_games, ARGV[i])
          call('ZREM', finished_games, ARGV[i])
        end
      end
      return 1)";
    return Write(kRemove, KeysOfGames(ids), {ids.begin(), ids.end()}).status();
  }

  absl::StatusOr<int64_t> CountOpen() override {
    ASSIGN_OR_RETURN(const Redis::Reply count,
                     RunScript(*redis_, {Access::kRead,
                                         "return call('ZCOUNT', KEYS[1], '(' .. ARGV[1], '+inf')",
                                         {"hangman:open"},
                                         {absl::StrCat(options_.ExpiredUpTo())}}));
    return NumberIn(count[0]);
  }

  absl::StatusOr<std::vector<ListedGame>> List(std::string& cursor) override {
    return ListGames(*redis_, options_, "", cursor);
  }

  absl::StatusOr<int64_t> Import(std::span<const ListedGame> games) override {
    constexpr const char* kImport = R"(
      local added = 0
      for i, key in ipairs(KEYS) do
        if call('EXISTS', key) == 0 then
          write(key, unpack(ARGV, 5 * i - 4, 5 * i))
          added = added + 1
        end
      end
      return added)";
    std::vector<std::string> keys;
    std::vector<std::string> arguments;
    for (const ListedGame& game : games) {
      keys.push_back(absl::StrCat(kGameKeyPrefix, game.id));
      arguments.insert(arguments.end(),
                       {game.id, game.record, game.open ? "1" : "0", absl::StrCat(game.written_at),
                        absl::StrCat(game.written_at - options_.ExpiredUpTo())});
    }
    return Write(kImport, std::move(keys), std::move(arguments));
  }

 private:
  absl::StatusOr<int64_t> Write(absl::string_view text, std::vector<std::string> keys,
                                std::vector<std::string> arguments) {
    keys.insert(keys.end(), {"hangman:open", "hangman:finished"});
    ASSIGN_OR_RETURN(const Redis::Reply reply,
                     RunScript(*redis_, {Access::kWrite, absl::StrCat(kWriteGame, text),
                                         std::move(keys), std::move(arguments)}));
    return NumberIn(reply[0]);
  }

  // Writes a game and returns 1, unless `guard` returns another number first. The guard finds
  // `conditions` from ARGV[6] on.
  absl::StatusOr<int64_t> WriteIf(absl::string_view guard, absl::string_view id,
                                  absl::string_view record, bool open, int64_t keep_until,
                                  std::initializer_list<int64_t> conditions) {
    const int64_t written_at = options_.WrittenAt(keep_until);
    std::vector<std::string> arguments = {std::string(id), std::string(record), open ? "1" : "0",
                                          absl::StrCat(written_at),
                                          absl::StrCat(written_at - options_.ExpiredUpTo())};
    for (const int64_t condition : conditions) arguments.push_back(absl::StrCat(condition));
    return Write(absl::StrCat(guard, "write(KEYS[1], unpack(ARGV, 1, 5)) return 1"),
                 {absl::StrCat(kGameKeyPrefix, id)}, std::move(arguments));
  }

  std::shared_ptr<Redis> redis_;
  StoreOptions options_;
};

}  // namespace

absl::StatusOr<std::vector<ListedGame>> ListGames(Redis& redis, const StoreOptions& options,
                                                  absl::string_view prefix, std::string& cursor) {
  constexpr const char* kGames = R"(
    local reply = {}
    for i, key in ipairs(KEYS) do reply[i] = call('HMGET', key, 'record', 'open', 'written_at') end
    return reply)";
  ASSIGN_OR_RETURN(const std::vector<std::string> keys,
                   ScanKeys(redis, absl::StrCat(kGameKeyPrefix, prefix), cursor));
  ASSIGN_OR_RETURN(const Redis::Reply reply,
                   RunScript(redis, {Access::kRead, kGames, keys, {}, 3 * keys.size()}));
  std::vector<ListedGame> games;
  for (size_t i = 0; i < keys.size(); ++i) {
    const int64_t written_at = NumberIn(reply[(3 * i) + 2]);
    if (written_at <= options.ExpiredUpTo()) continue;
    games.push_back({keys[i].substr(kGameKeyPrefix.size()), reply[3 * i], reply[(3 * i) + 1] == "1",
                     written_at});
  }
  return games;
}

std::shared_ptr<GameStore> GamesIn(std::shared_ptr<Redis> redis, StoreOptions options) {
  return std::make_shared<RedisGames>(std::move(redis), std::move(options));
}

}  // namespace hangman::store
