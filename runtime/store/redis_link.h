// One connection to Redis. hiredis connects and reads the replies. OpenSSL carries the bytes, since
// Debian 12's hiredis has no TLS.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/store/url.h"

struct bio_st;        // NOLINT(readability-identifier-naming)
struct redisContext;  // NOLINT(readability-identifier-naming)

namespace hangman::store {

// For one thread at a time. Every wait has a time limit.
class RedisLink {
 public:
  using Command = std::vector<std::string>;
  // A reply's strings and numbers in order, with nesting undone, and an empty string for nil.
  using Reply = std::vector<std::string>;

  // Connects and logs in.
  static absl::StatusOr<std::unique_ptr<RedisLink>> Open(const RedisServer& server);

  RedisLink(const RedisLink&) = delete;
  RedisLink& operator=(const RedisLink&) = delete;
  ~RedisLink();

  // Sends all the commands at once. Each then has a reply for Receive.
  void Send(std::span<const Command* const> commands);
  absl::StatusOr<Reply> Receive();

  // Whether it is of no more use: it broke, or its server is no longer the primary. Only for a link
  // that awaits no reply.
  bool HasEnded() const;

 private:
  RedisLink() = default;

  absl::Status StartTls(const RedisServer& server);
  absl::Status Ask(const Command& command);
  absl::Status TransferError() const;

  redisContext* context_ = nullptr;
  bio_st* stream_ = nullptr;
  // Not on the stack: hundreds of threads take turns to read, and each would keep those pages.
  std::array<char, 16384> chunk_{};
  absl::Status broken_;
  bool demoted_ = false;
  // The server asked for one, and has not answered a command since. Under TLS 1.3, it refuses a
  // client without one only after the handshake.
  bool may_need_certificate_ = false;
};

}  // namespace hangman::store
