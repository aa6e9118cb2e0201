#include "engine/search/resources/budget.h"

#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"

namespace hangman::search {
namespace {

constexpr int64_t kStepsPerTurn = 2'000'000;

// Each waiting search holds one of the server's threads, and cheap calls need some to be left.
constexpr int kMostWaiting = 128;

// Reservations this small do not queue behind large ones.
constexpr int64_t kUncountedBytes = 64 << 10;

}  // namespace

SearchBudget::Reservation SearchBudget::Reserve(int64_t bytes) {
  FairSemaphore& memory = pool_.memory;
  if (stopped() || bytes > memory.capacity()) return nullptr;
  if (bytes <= kUncountedBytes) return {&memory, [](void*) {}};
  if (!memory.TryTake(bytes)) {
    LeaveCore();  // The searches that hold the memory may need it to finish.
    if (!Queue(memory, bytes)) return nullptr;
  }
  return {&memory, [&memory, bytes](void*) { memory.Give(bytes); }};
}

Memo::Object SearchBudget::RememberObject(const words::SetKey& key,
                                          absl::FunctionRef<Memo::Object()> compute) {
  if (Memo::Object known = memo().FindObject(key)) return known;
  bool follows = false;
  const auto stop_following = [&] {
    if (std::exchange(follows, false)) --pool_.followers;
  };
  const absl::Cleanup leave = stop_following;
  const auto lead = [&]() -> std::optional<Memo::Object> {
    stop_following();
    if (Memo::Object known = memo().FindObject(key)) return known;
    Memo::Object computed = compute();
    if (stopped()) return std::nullopt;
    return computed;
  };
  const auto follow = [&] {
    LeaveCore();
    if (MustStop() || !MayWait()) return true;
    if (!std::exchange(follows, true)) ++pool_.followers;
    return false;
  };
  return memo().under_way().Get(key, lead, follow);
}

bool SearchBudget::MustStop() {
  if (!stopped() && cancelled_()) Stop(absl::CancelledError("the search was cancelled"));
  return stopped();
}

bool SearchBudget::Poll() {
  if (MustStop()) return false;
  if (spent_ >= turn_ends_ && pool_.cores.waiting() > 0) LeaveCore();
  if (!has_core_) {
    if (!Queue(pool_.cores, 1)) return false;
    has_core_ = true;
    turn_ends_ = spent_ + kStepsPerTurn;
  }
  next_poll_ = spent_ + kStepsPerPoll;
  return true;
}

bool SearchBudget::MayWait() {
  if (!admitted_ &&
      pool_.cores.waiting() + pool_.memory.waiting() + pool_.followers >= kMostWaiting) {
    Stop(base::Error(base::Reason::kBusy,
                     absl::StrCat(kMostWaiting, " searches are waiting already; try again later")));
    return false;
  }
  admitted_ = true;
  return true;
}

bool SearchBudget::Queue(FairSemaphore& gate, int64_t amount) {
  if (!MayWait()) return false;
  if (gate.Take(amount, cancelled_)) return true;
  Stop(absl::CancelledError("the search was cancelled"));
  return false;
}

void SearchBudget::Stop(absl::Status reason) {
  status_ = std::move(reason);
  next_poll_ = 0;
  LeaveCore();
}

void SearchBudget::LeaveCore() {
  if (std::exchange(has_core_, false)) pool_.cores.Give(1);
}

}  // namespace hangman::search
