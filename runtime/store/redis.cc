#include "runtime/store/redis.h"

#include <hiredis/hiredis.h>
#include <poll.h>

#include <chrono>
#include <span>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace hangman::store {
namespace {

// Redis writes to its disk once for all the commands that arrive together, so more is faster.
constexpr int kMostLinks = 64;
constexpr int kRedisWaitSeconds = 2;

std::string Unescaped(absl::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        absl::ascii_isxdigit(text[i + 1]) && absl::ascii_isxdigit(text[i + 2]);
    plain += escape ? absl::HexStringToBytes(text.substr(i + 1, 2)) : std::string(1, text[i]);
    if (escape) i += 2;
  }
  return plain;
}

void Flatten(const redisReply& reply, Redis::Reply& flat) {
  if (reply.type == REDIS_REPLY_ARRAY) {
    for (const redisReply* part : std::span(reply.element, reply.elements)) Flatten(*part, flat);
  } else if (reply.type == REDIS_REPLY_INTEGER) {
    flat.push_back(absl::StrCat(reply.integer));
  } else {
    flat.emplace_back(reply.str == nullptr ? "" : reply.str, reply.len);
  }
}

absl::Status RedisError(absl::string_view message) {
  // What follows these could repeat the command, with a password or a game's id in it.
  for (const absl::string_view tail : {", with args", " script: "}) {
    message = message.substr(0, message.find(tail));
  }
  return absl::UnavailableError(absl::StrCat("Redis: ", message));
}

absl::StatusOr<Redis::Reply> Send(redisContext& link, const std::vector<std::string>& command) {
  std::vector<const char*> words;
  std::vector<size_t> sizes;
  for (const std::string& word : command) {
    words.push_back(word.data());
    sizes.push_back(word.size());
  }
  const std::unique_ptr<redisReply, void (*)(void*)> reply(
      static_cast<redisReply*>(
          redisCommandArgv(&link, static_cast<int>(words.size()), words.data(), sizes.data())),
      freeReplyObject);
  if (reply == nullptr) {
    const bool silent = absl::StrContains(link.errstr, "temporarily unavailable");
    return RedisError(silent ? absl::StrCat("no answer in ", kRedisWaitSeconds, " s")
                             : link.errstr);
  }
  if (reply->type == REDIS_REPLY_ERROR) return RedisError({reply->str, reply->len});
  Redis::Reply flat;
  Flatten(*reply, flat);
  return flat;
}

// Nothing arrives on an idle connection but its end.
bool HasEnded(const redisContext& link) {
  pollfd watched = {.fd = link.fd, .events = POLLIN};
  return poll(&watched, 1, 0) != 0;
}

}  // namespace

absl::StatusOr<RedisServer> RedisServer::Parse(absl::string_view url) {
  RedisServer server;
  if (const size_t at = url.rfind('@'); at != absl::string_view::npos) {
    const absl::string_view login = url.substr(0, at);
    const size_t colon = login.find(':');
    if (colon != absl::string_view::npos) server.user = Unescaped(login.substr(0, colon));
    server.password = Unescaped(login.substr(colon + 1));  // All of it, if there is no colon.
    url.remove_prefix(at + 1);
  }
  bool valid = true;
  if (const size_t slash = url.find('/'); slash != absl::string_view::npos) {
    valid = slash + 1 == url.size() || absl::SimpleAtoi(url.substr(slash + 1), &server.database);
    url = url.substr(0, slash);
  }
  if (const size_t colon = url.rfind(':');
      colon != absl::string_view::npos && !absl::EndsWith(url, "]")) {
    valid = valid && absl::SimpleAtoi(url.substr(colon + 1), &server.port);
    url = url.substr(0, colon);
  }
  server.host = std::string(url);
  std::erase_if(server.host, [](char c) { return c == '[' || c == ']'; });
  if (valid && !server.host.empty() && server.port > 0 && server.port <= 65535) return server;
  return absl::InvalidArgumentError(
      "bad address of the store; write redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]");
}

void Redis::Closer::operator()(redisContext* connection) const { redisFree(connection); }

absl::StatusOr<Redis::Link> Redis::Connect() const {
  constexpr timeval kWait = {.tv_sec = kRedisWaitSeconds};
  Link link(redisConnectWithTimeout(server_.host.c_str(), server_.port, kWait));
  if (link == nullptr) return RedisError("out of memory");
  if (link->err != 0 || redisSetTimeout(link.get(), kWait) != REDIS_OK) {
    return RedisError(link->errstr);
  }
  if (!server_.password.empty()) {
    const std::string user = server_.user.empty() ? "default" : server_.user;
    RETURN_IF_ERROR(Send(*link, {"AUTH", user, server_.password}).status());
  }
  if (server_.database != 0) {
    RETURN_IF_ERROR(Send(*link, {"SELECT", absl::StrCat(server_.database)}).status());
  }
  return link;
}

absl::StatusOr<Redis::Reply> Redis::Run(const std::vector<std::string>& command) {
  absl::StatusOr<Link> link = Link();
  {
    const base::MutexLock lock(mutex_);
    const auto deadline = base::Condition::Clock::now() + std::chrono::seconds(kRedisWaitSeconds);
    while (in_use_ >= kMostLinks && returned_.Wait(mutex_, deadline)) {
    }
    if (in_use_ >= kMostLinks) return RedisError("every connection is waiting for an answer");
    ++in_use_;
    if (!idle_.empty()) {
      link = std::move(idle_.back());
      idle_.pop_back();
    }
  }
  if (*link == nullptr || HasEnded(**link)) link = Connect();
  absl::StatusOr<Reply> reply = link.ok() ? Send(**link, command) : link.status();

  const base::MutexLock lock(mutex_);
  --in_use_;
  if (link.ok() && (*link)->err == 0) {
    idle_.push_back(*std::move(link));
  } else {
    idle_.clear();  // They lead to the same place, and each would take as long to fail.
  }
  returned_.NotifyOne();
  return reply;
}

int64_t NumberIn(const std::string& reply) {
  int64_t number = 0;
  return absl::SimpleAtoi(reply, &number) ? number : 0;
}

}  // namespace hangman::store
