#pragma once

#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

struct redisContext;  // NOLINT(readability-identifier-naming)

namespace hangman {

struct RedisServer {
  // What follows "redis://". Its errors do not repeat it.
  static absl::StatusOr<RedisServer> Parse(absl::string_view url);

  std::string host;
  int port = 6379;
  int database = 0;
  std::string user;
  std::string password;
};

// A pool of connections to one server, for any number of threads. It connects when it needs to, and
// every wait has a time limit.
class Redis {
 public:
  // A reply's strings and numbers in order, with nesting undone, and an empty string for nil.
  using Reply = std::vector<std::string>;

  explicit Redis(RedisServer server) : server_(std::move(server)) {}

  absl::StatusOr<Reply> Run(const std::vector<std::string>& command);

 private:
  struct Closer {
    void operator()(redisContext* connection) const;
  };
  using Link = std::unique_ptr<redisContext, Closer>;

  absl::StatusOr<Link> Connect() const;

  const RedisServer server_;
  std::mutex mutex_;  // Guards the two below.
  std::vector<Link> idle_;
  int in_use_ = 0;
  std::condition_variable returned_;
};

// Zero if it is not one.
int64_t NumberIn(const std::string& reply);

}  // namespace hangman
