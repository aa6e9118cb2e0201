#include "runtime/http/watchdog.h"

#include <sys/socket.h>

#include "absl/time/clock.h"

namespace hangman::http {
namespace {

constexpr absl::Duration kSweepPeriod = absl::Milliseconds(100);
constexpr absl::Duration kDrainTime = absl::Seconds(3);
constexpr size_t kMostDraining = 64;

}  // namespace

Watchdog::Watchdog(absl::Duration timeout)
    : timeout_(timeout), thread_([this](const std::stop_token& stop) {
        for (; !stop.stop_requested(); absl::SleepFor(kSweepPeriod)) Sweep();
      }) {}

void Watchdog::Watch(int socket) {
  const base::MutexLock lock(mutex_);
  deadlines_[socket] = absl::Now() + timeout_;
}

void Watchdog::Forget(int socket) {
  const base::MutexLock lock(mutex_);
  deadlines_.erase(socket);
}

void Watchdog::Drain(system::Descriptor socket) {
  const base::MutexLock lock(mutex_);
  if (draining_.size() < kMostDraining)
    draining_.emplace_back(std::move(socket), absl::Now() + kDrainTime);
}

void Watchdog::Sweep() {
  const absl::Time now = absl::Now();
  const base::MutexLock lock(mutex_);
  // The library sees the connection end, and closes the socket.
  for (const auto& [socket, deadline] : deadlines_) {
    if (deadline < now) shutdown(socket, SHUT_RDWR);
  }
  std::erase_if(draining_, [&](const auto& entry) {
    // With MSG_TRUNC, Linux drops the bytes and needs no buffer.
    constexpr size_t kAllWaiting = 64 << 20;
    return entry.second < now ||
           recv(entry.first.number(), nullptr, kAllWaiting, MSG_DONTWAIT | MSG_TRUNC) == 0;
  });
}

}  // namespace hangman::http
