// Ends the connections that take too long. The library's own timeout starts again with every byte,
// so it would let a client that drips bytes stay for ever.
#pragma once

#include <map>
#include <thread>
#include <utility>
#include <vector>

#include "absl/time/time.h"
#include "engine/base/mutex.h"
#include "runtime/system/descriptor.h"

namespace hangman::http {

class Watchdog {
 public:
  explicit Watchdog(absl::Duration timeout);

  // Gives a socket the whole timeout from now.
  void Watch(int socket);
  // Call this before the socket is closed.
  void Forget(int socket);

  // Reads and drops what the client still sends, for a moment. A socket that is closed with bytes
  // unread is reset, and the client would lose the reply that says why.
  void Drain(system::Descriptor socket);

 private:
  void Sweep();

  const absl::Duration timeout_;
  base::Mutex mutex_;
  std::map<int, absl::Time> deadlines_ ABSL_GUARDED_BY(mutex_);
  std::vector<std::pair<system::Descriptor, absl::Time>> draining_ ABSL_GUARDED_BY(mutex_);
  std::jthread thread_;  // Last, so that it is joined first.
};

}  // namespace hangman::http
