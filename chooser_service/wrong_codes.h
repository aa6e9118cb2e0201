// Slows down whoever guesses at the codes of challenges.
#pragma once

#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "engine/base/mutex.h"

namespace hangman::chooser_service {

// Each address may try kAtOnce wrong codes, and then one more every kTimeForOne. That leaves room
// for the typing mistakes of a whole class behind one address.
class WrongCodes {
 public:
  static constexpr int kAtOnce = 100;
  static constexpr absl::Duration kTimeForOne = absl::Seconds(2);

  // Call it once a code is known to be right or wrong, and before the caller is told which. Past
  // the limit it fails for both, so that the two look alike.
  absl::Status Admit(const std::string& address, bool wrong, absl::Time now);

 private:
  base::Mutex mutex_;
  // By address, when its wrong codes will all be forgotten.
  std::map<std::string, absl::Time> forgotten_at_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace hangman::chooser_service
