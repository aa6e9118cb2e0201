#include "engine/search/effort.h"

#include <utility>

#include "absl/strings/str_cat.h"

namespace hangman {
namespace {

constexpr int64_t kStepsPerTurn = 2'000'000;

// Each waiting search holds a thread, and a server must keep enough of those for cheap calls.
constexpr int kMostWaiting = 128;

// Reservations this small do not queue behind large ones.
constexpr int64_t kUncountedBytes = 64 << 10;

}  // namespace

Effort::Reservation Effort::Reserve(int64_t bytes) {
  Gate& memory = workspace_.memory;
  if (stopped() || bytes > memory.capacity()) return nullptr;
  if (bytes <= kUncountedBytes) return {&memory, [](void*) {}};
  if (!memory.TryTake(bytes)) {
    LeaveCore();  // Those who hold the memory need a core to finish.
    if (!Queue(memory, bytes)) return nullptr;
  }
  return {&memory, [&memory, bytes](void*) { memory.Give(bytes); }};
}

bool Effort::Poll() {
  if (stopped()) return false;
  if (cancelled_()) {
    Stop(absl::CancelledError("the search was cancelled"));
    return false;
  }
  if (spent_ >= turn_ends_ && workspace_.cores.waiting() > 0) LeaveCore();
  if (!has_core_) {
    if (!Queue(workspace_.cores, 1)) return false;
    has_core_ = true;
    turn_ends_ = spent_ + kStepsPerTurn;
  }
  next_poll_ = spent_ + kStepsPerPoll;
  return true;
}

bool Effort::Queue(Gate& gate, int64_t amount) {
  if (!admitted_ && workspace_.cores.waiting() + workspace_.memory.waiting() >= kMostWaiting) {
    Stop(absl::ResourceExhaustedError(
        absl::StrCat(kMostWaiting, " searches are waiting already; try again later")));
    return false;
  }
  admitted_ = true;
  if (gate.Take(amount, cancelled_)) return true;
  Stop(absl::CancelledError("the search was cancelled"));
  return false;
}

void Effort::Stop(absl::Status reason) {
  status_ = std::move(reason);
  next_poll_ = 0;
  LeaveCore();
}

void Effort::LeaveCore() {
  if (std::exchange(has_core_, false)) workspace_.cores.Give(1);
}

}  // namespace hangman
