// Makes gRPC calls of any method, many at a time, without a thread for each.
#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/completion_queue.h>

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/base/mutex.h"

namespace hangman::gateway {

class Relay {
 public:
  struct Call {
    std::shared_ptr<grpc::Channel> channel;
    std::string path;
    std::string message;
    std::string visitor_address;
    absl::Duration timeout;
  };
  using Done = std::function<void(absl::StatusOr<std::string>)>;

  Relay();
  ~Relay() { Stop(); }

  // `done` gets the reply's message, usually on another thread.
  void Start(const Call& call, Done done);

  // Cancels the calls under way, and returns once each is done. Later ones fail at once.
  void Stop();

 private:
  struct Pending;

  void FinishCalls();

  grpc::CompletionQueue queue_;
  base::Mutex mutex_;
  std::set<Pending*> pending_ ABSL_GUARDED_BY(mutex_);
  bool stopped_ ABSL_GUARDED_BY(mutex_) = false;
  std::thread thread_;
};

}  // namespace hangman::gateway
