#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/base/mutex.h"

struct redisContext;  // NOLINT(readability-identifier-naming)

namespace hangman::store {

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
  base::Mutex mutex_;
  std::vector<Link> idle_ ABSL_GUARDED_BY(mutex_);
  int in_use_ ABSL_GUARDED_BY(mutex_) = 0;
  base::Condition returned_;
};

// Zero if it is not one.
int64_t NumberIn(const std::string& reply);

}  // namespace hangman::store
