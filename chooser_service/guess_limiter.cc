#include "chooser_service/guess_limiter.h"

#include <algorithm>

namespace hangman::chooser_service {
namespace {

constexpr size_t kMostAddresses = 10'000;

std::string AddressOf(absl::string_view peer) {
  return std::string(peer.substr(0, peer.rfind(':')));
}

}  // namespace

absl::Status GuessLimiter::Admit(absl::string_view peer, absl::Time now) {
  const base::MutexLock lock(mutex_);
  if (paid_off_at_.size() >= kMostAddresses) {
    paid_off_at_.erase(
        std::ranges::min_element(paid_off_at_, {}, [](const auto& entry) { return entry.second; }));
  }
  absl::Time& paid_off_at = paid_off_at_[AddressOf(peer)];
  const absl::Time later = std::max(paid_off_at, now) + kTimeForWrong;
  if (later - now > kWrongAtOnce * kTimeForWrong) {
    return absl::ResourceExhaustedError(
        "too many wrong codes were tried from this address; wait a minute");
  }
  paid_off_at = later;
  return absl::OkStatus();
}

void GuessLimiter::Forgive(absl::string_view peer) {
  const base::MutexLock lock(mutex_);
  if (const auto found = paid_off_at_.find(AddressOf(peer)); found != paid_off_at_.end())
    found->second -= kTimeForWrong;
}

}  // namespace hangman::chooser_service
