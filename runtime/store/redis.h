// Commands to a Redis server.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/store/group_queue.h"
#include "runtime/store/redis_link.h"

namespace hangman::store {

// For any number of threads, whose commands go down one connection in groups. It connects when it
// needs to, and looks the host up each time, so it follows a failover.
class Redis {
 public:
  using Reply = RedisLink::Reply;

  explicit Redis(RedisServer server) : server_(std::move(server)) {}

  absl::StatusOr<Reply> Run(const RedisLink::Command& command);

  // Sends only the script's digest, once the server knows it.
  absl::StatusOr<Reply> Evaluate(const std::string& script, const std::vector<std::string>& keys,
                                 const std::vector<std::string>& arguments);

 private:
  struct Exchange {
    const RedisLink::Command& command;
    absl::StatusOr<Reply> reply;
  };

  void RunGroup(std::span<Exchange* const> group);

  const RedisServer server_;
  GroupQueue<Exchange> queue_;
  absl::StatusOr<std::unique_ptr<RedisLink>> link_;  // For the thread that runs a group.
};

// Zero if it is not one.
int64_t NumberIn(const std::string& reply);

}  // namespace hangman::store
