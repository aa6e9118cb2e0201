#include "cli_client/referee/pairing.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <new>
#include <thread>
#include <vector>

#include "absl/time/clock.h"
#include "engine/base/mutex.h"
#include "engine/base/threads.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/games_in_step.h"
#include "runtime/system/aborts.h"

namespace hangman::referee {
namespace {

// A call costs about as much as a hundred moves, so games move in step, a batch to a call. With
// three batches under way, the referee and both players have one each to work on.
constexpr int64_t kLanes = 3;

// Larger batches share more positions. But a game is recorded only when its batch is over, so they
// grow only as far as the players can finish them in about this time.
constexpr absl::Duration kBatchTime = absl::Seconds(3);
constexpr int64_t kOpeningBatchSize = 256;

// How far single games may run ahead of a slow one, for each job. Those are lost in a crash.
constexpr int64_t kGamesAhead = 16;

struct Batch {
  std::vector<GameResult> results;  // Of the games up to the first that could not be finished.
  absl::Status status;
};

Batch PlayGames(const Pairing& pairing, const Opponents& players, int64_t first, int64_t end,
                int misses, bool watched, const std::atomic<bool>& stopping) {
  std::vector<RefereedGame> games;
  games.reserve(end - first);
  for (int64_t index = first; index < end; ++index) {
    absl::StatusOr<RefereedGame> game = RefereedGame::Start(
        pairing.dictionary, pairing.schedule.at(index), misses, pairing.illegal);
    if (!game.ok()) return {.status = game.status()};
    games.push_back(*std::move(game));
  }
  const auto turn_of = [&](ClockedPlayer& player) {
    return [&](std::span<RefereedGame* const> playing) {
      if (stopping) return absl::CancelledError();
      absl::Status status = player.Move(playing);
      if (watched && (player.side() == api::Side::kChooser || playing.front()->over()))
        pairing.watch(*playing.front());
      return status;
    };
  };
  Batch batch = {.status = rpc::PlayInStep(std::span(games), turn_of(*players.guesser),
                                           turn_of(*players.chooser))};
  batch.results.reserve(games.size());
  for (RefereedGame& game : games) {
    if (!game.over()) break;
    batch.results.push_back(std::move(game).result());
  }
  return batch;
}

Batch PlayBatch(const Pairing& pairing, const Opponents& players, int64_t first, int64_t end,
                const std::atomic<bool>& stopping) {
  Batch batch =
      PlayGames(pairing, players, first, end, pairing.misses, pairing.watch != nullptr, stopping);
  if (!pairing.finds_misses_needed) return batch;
  if (!batch.status.ok()) return {.status = batch.status};

  // The word has at least one letter, so legal guesses can never miss this often.
  const int unlimited = pairing.dictionary.alphabet().size();
  const Batch again =
      PlayGames(pairing, players, first, end, unlimited, /*watched=*/false, stopping);
  batch.results.resize(again.results.size());
  for (size_t i = 0; const GameResult& replay : again.results) {
    GameResult& result = batch.results[i++];
    result.misses_needed = replay.ChargedMisses(unlimited);
    result.limited_moves += replay.limited_moves;
    if (replay.forfeited()) result.replay_forfeit = DescribeForfeit(replay);
  }
  batch.status = again.status;
  return batch;
}

// Passes batches on in the schedule's order, whatever the order in which they are finished.
class InOrder {
 public:
  InOrder(int64_t first, int64_t most_held, const Recorder& record)
      : most_held_(most_held), record_(record), next_(first) {}

  const std::atomic<bool>& stopping() const { return stopping_; }

  absl::Status status() {
    const base::MutexLock lock(mutex_);
    return status_;
  }

  // Waits while too many batches are held back already.
  void Add(int64_t first, Batch batch) {
    const base::MutexLock lock(mutex_);
    while (next_ != first && std::ssize(held_) >= most_held_ && !stopping_) advanced_.Wait(mutex_);
    held_.emplace(first, std::move(batch));
    while (!stopping_ && held_.contains(next_)) {
      const Batch due = std::move(held_.extract(next_).mapped());
      status_ = record_(due.results);
      status_.Update(due.status);
      stopping_ = !status_.ok();
      next_ += std::ssize(due.results);
    }
    advanced_.NotifyAll();
  }

 private:
  const int64_t most_held_;
  const Recorder& record_;
  std::atomic<bool> stopping_ = false;
  base::Mutex mutex_;  // Also held while `record_` runs.
  base::Condition advanced_;
  int64_t next_ ABSL_GUARDED_BY(mutex_);
  std::map<int64_t, Batch> held_ ABSL_GUARDED_BY(mutex_);  // By their first game.
  absl::Status status_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace

absl::Status PlayPairing(const Pairing& pairing, int64_t first, int64_t end,
                         const Recorder& record) {
  const int64_t jobs = std::ssize(pairing.jobs);
  const bool in_bulk =
      !pairing.watch && std::ranges::all_of(pairing.jobs, [](const Opponents& players) {
        return players.chooser->batches() && players.guesser->batches();
      });
  const int64_t lane_count =
      pairing.watch
          ? 1
          : std::min<int64_t>(in_bulk ? std::max(kLanes, jobs) : jobs, pairing.concurrency);
  const int64_t largest =
      in_bulk ? std::min<int64_t>(pairing.concurrency / lane_count, rpc::kMaxBatchSize) : 1;
  const int64_t opening = std::min((end - first) / lane_count, kOpeningBatchSize);

  std::atomic<int64_t> next_to_play = first;
  InOrder recording(first, in_bulk ? 0 : kGamesAhead * lane_count, record);
  const auto run_lane = [&](const std::stop_token& /*stop*/, int lane) {
    for (int64_t size = opening; !recording.stopping();) {
      size = std::clamp<int64_t>(size, 1, largest);
      const int64_t from = next_to_play.fetch_add(size);
      if (from >= end) return;
      const absl::Time start = absl::Now();
      Batch batch;
      try {
        batch = PlayBatch(pairing, pairing.jobs[lane % jobs], from, std::min(from + size, end),
                          recording.stopping());
      } catch (const std::bad_alloc&) {
        batch.status = system::OutOfMemoryError();
      }
      size = absl::Now() - start < kBatchTime ? size * 2 : size / 2;
      const bool failed = !batch.status.ok();
      recording.Add(from, std::move(batch));
      if (failed) return;
    }
  };
  std::vector<std::jthread> lanes = base::StartThreads(static_cast<int>(lane_count), run_lane);
  if (lanes.empty()) run_lane({}, 0);
  lanes.clear();
  return recording.status();
}

}  // namespace hangman::referee
