#pragma once

#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "engine/base/mutex.h"

namespace hangman::chooser_service {

// Slows down whoever guesses at codes. Each address may try kWrongAtOnce wrong ones, and then one
// more every kTimeForWrong. That leaves room for the typing mistakes of a whole class behind one
// address.
class GuessLimiter {
 public:
  static constexpr int kWrongAtOnce = 100;
  static constexpr absl::Duration kTimeForWrong = absl::Seconds(2);

  // Counts a try as wrong until it is forgiven, so that tries at the same moment cannot slip
  // through. `peer` is as gRPC gives it, with a port.
  absl::Status Admit(absl::string_view peer, absl::Time now);
  void Forgive(absl::string_view peer);

 private:
  base::Mutex mutex_;
  std::map<std::string, absl::Time> paid_off_at_ ABSL_GUARDED_BY(mutex_);  // By address.
};

}  // namespace hangman::chooser_service
