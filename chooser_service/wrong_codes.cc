#include "chooser_service/wrong_codes.h"

#include <algorithm>

#include "engine/base/error.h"

namespace hangman::chooser_service {

absl::Status WrongCodes::Admit(const std::string& address, bool wrong, absl::Time now) {
  constexpr size_t kMostAddresses = 10'000;
  const base::MutexLock lock(mutex_);
  const auto known = forgotten_at_.find(address);
  const absl::Time later =
      (known == forgotten_at_.end() ? now : std::max(known->second, now)) + kTimeForOne;
  if (later - now > kAtOnce * kTimeForOne) {
    return base::Error(base::Reason::kTooManyWrongCodes,
                       "too many wrong codes were tried from this address; wait a minute");
  }
  if (wrong) forgotten_at_[address] = later;
  if (forgotten_at_.size() > kMostAddresses) {
    forgotten_at_.erase(std::ranges::min_element(forgotten_at_, {},
                                                 [](const auto& entry) { return entry.second; }));
  }
  return absl::OkStatus();
}

}  // namespace hangman::chooser_service
