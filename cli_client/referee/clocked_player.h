#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/synchronization/mutex.h"
#include "absl/time/time.h"
#include "cli_client/referee/player_calls.h"
#include "cli_client/referee/refereed_game.h"

namespace hangman::referee {

// How long a player may keep failing before it counts as dead.
inline constexpr absl::Duration kPatience = absl::Seconds(10);

struct TimeLimits {
  // For one move. The default is none in this process, and kDefaultMoveTimeout otherwise.
  std::optional<absl::Duration> move_timeout;
  absl::Duration patience = kPatience;
};

// One side of a pairing: it runs the player's clock, and turns its failures into endings.
//
// A player is only ever faulted for a call with one move in it, made while the referee has no other
// call open to it. So neither batching nor the referee's other games can run down its clock.
class ClockedPlayer {
 public:
  // Finds out whether the player takes batches, waiting for it if it is away. One that fails that
  // call is played a game at a time, and `warn` is told.
  static std::unique_ptr<ClockedPlayer> Probe(std::shared_ptr<const PlayerCalls> calls,
                                              const TimeLimits& limits,
                                              const base::WarningSink& warn);
  ClockedPlayer(std::shared_ptr<const PlayerCalls> calls, const TimeLimits& limits, bool batches);

  api::Side side() const { return calls_->side(); }

  // With batches, several threads may use the player at once. Without, it must be given one game at
  // a time, from start to end.
  bool batches() const { return batches_; }

  // Gets the player's move in each game, or ends that game as a forfeit. An error means that the
  // player cannot go on, and the games that are left are nobody's forfeit.
  absl::Status Move(std::span<RefereedGame* const> games);

  // Another pairing may have used the same bot, and stopped it after a fault.
  void ExpectRestart() {
    const absl::MutexLock lock(&calls_open_);
    may_be_stopped_ = true;
  }

 private:
  absl::Status AskOnce(std::span<RefereedGame* const> games);
  absl::Status MoveAlone(RefereedGame& game);
  absl::Status Call(std::span<RefereedGame* const> games);
  absl::Status RetryUntilConnected(absl::FunctionRef<absl::Status()> call);
  void SetBatches(bool batches);
  void Adapt(size_t moves, absl::Duration took);
  bool EndsPairing(const absl::Status& status) const;

  std::shared_ptr<const PlayerCalls> calls_;
  absl::Duration limit_;
  absl::Duration patience_;
  bool batches_ = false;

  // A whole batch shares one move's time limit, so this grows only while calls end well within it.
  std::atomic<size_t> batch_size_;
  std::atomic<bool> had_outage_ = false;

  // A batch holds this shared. A call that may be faulted holds it exclusively, so that no other
  // call runs down its clock. It is Abseil's, because base::Mutex has no shared mode.
  absl::Mutex calls_open_;
  int strikes_ ABSL_GUARDED_BY(calls_open_) = 0;  // Timeouts and crashes in a row.
  absl::Time first_strike_ ABSL_GUARDED_BY(calls_open_);
  bool may_be_stopped_ ABSL_GUARDED_BY(calls_open_) = true;  // A bot is stopped after a fault.
  bool game_was_clean_ ABSL_GUARDED_BY(calls_open_) = true;
};

}  // namespace hangman::referee
