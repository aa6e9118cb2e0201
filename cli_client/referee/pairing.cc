#include "cli_client/referee/pairing.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "absl/time/clock.h"
#include "engine/base/mutex.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/games_in_step.h"

namespace hangman::referee {
namespace {

// A call costs about as much as a hundred moves, so games move in step, a batch to a call. With
// three batches under way, the referee and both players have one each to work on.
constexpr int kLanes = 3;

// Larger batches share more positions. But a game is recorded only when its batch is over, so they
// grow only as far as the players can finish them in about this time.
constexpr absl::Duration kBatchTime = absl::Seconds(3);
constexpr int64_t kOpeningBatchSize = 256;

struct Batch {
  std::vector<GameResult> results;  // Of the games up to the first that could not be finished.
  absl::Status status;
};

// Gets one side's move in each game.
absl::Status MoveAll(ClockedPlayer& player, std::span<RefereedGame* const> games) {
  absl::Status status = player.Move(games);
  // If the connection is lost, one game bears the loss. The others count as not played.
  const auto unfinished = std::ranges::find(games, false, &RefereedGame::over);
  if (absl::IsUnavailable(status) && unfinished != games.end()) {
    (*unfinished)->Forfeit(player.side(), Ending::kLostConnection, status.message());
  }
  return status;
}

Batch PlayGames(const Pairing& pairing, int64_t first, int64_t end, int misses, bool watched,
                const std::atomic<bool>& stopping) {
  std::vector<RefereedGame> games;
  games.reserve(end - first);
  for (int64_t index = first; index < end; ++index) {
    absl::StatusOr<RefereedGame> game =
        RefereedGame::Start(pairing.dictionary, pairing.schedule.at(index), misses);
    if (!game.ok()) return {.status = game.status()};
    games.push_back(*std::move(game));
  }
  const auto turn_of = [&](ClockedPlayer& player) {
    return [&](std::span<RefereedGame* const> playing) {
      if (stopping) return absl::CancelledError();
      absl::Status status = MoveAll(player, playing);
      if (watched && (player.side() == api::Side::kChooser || playing.front()->over()))
        pairing.watch(*playing.front());
      return status;
    };
  };
  Batch batch = {.status = rpc::PlayInStep(std::span(games), turn_of(pairing.guesser),
                                           turn_of(pairing.chooser))};
  batch.results.reserve(games.size());
  for (RefereedGame& game : games) {
    if (!game.over()) break;
    batch.results.push_back(std::move(game).result());
  }
  return batch;
}

Batch PlayBatch(const Pairing& pairing, int64_t first, int64_t end,
                const std::atomic<bool>& stopping) {
  Batch batch = PlayGames(pairing, first, end, pairing.misses, pairing.watch != nullptr, stopping);
  if (!pairing.finds_misses_needed || !batch.status.ok()) return batch;

  // The word has at least one letter, so the guesser can never miss this often.
  const int unlimited = pairing.dictionary.alphabet().size();
  const Batch again = PlayGames(pairing, first, end, unlimited, /*watched=*/false, stopping);
  for (size_t i = 0; i < std::min(again.results.size(), batch.results.size()); ++i) {
    if (!again.results[i].forfeited()) batch.results[i].misses_needed = again.results[i].misses;
    batch.results[i].limited_moves += again.results[i].limited_moves;
  }
  batch.status = again.status;
  return batch;
}

}  // namespace

absl::Status PlayPairing(const Pairing& pairing, const Recorder& record) {
  const bool in_bulk = pairing.chooser.batches() && pairing.guesser.batches() && !pairing.watch;
  const int64_t games = pairing.schedule.size();
  const int64_t lane_count = in_bulk ? std::min(kLanes, pairing.concurrency) : 1;
  const int64_t largest =
      in_bulk ? std::min<int64_t>(pairing.concurrency / lane_count, rpc::kMaxBatchSize) : 1;
  const int64_t opening = std::min((games - pairing.first_game) / lane_count, kOpeningBatchSize);

  std::atomic<int64_t> next_to_play = pairing.first_game;
  std::atomic<bool> stopping = false;
  struct {
    base::Mutex mutex;  // Also held while `record` runs.
    int64_t next ABSL_GUARDED_BY(mutex);
    absl::Status status ABSL_GUARDED_BY(mutex);
    base::Condition advanced;
  } recording = {.next = pairing.first_game};

  const auto run_lane = [&] {
    for (int64_t size = opening; !stopping;) {
      size = std::clamp<int64_t>(size, 1, largest);
      const int64_t first = next_to_play.fetch_add(size);
      if (first >= games) return;
      const int64_t end = std::min(first + size, games);
      const absl::Time start = absl::Now();
      const Batch batch = PlayBatch(pairing, first, end, stopping);
      size = absl::Now() - start < kBatchTime ? size * 2 : size / 2;

      const base::MutexLock lock(recording.mutex);
      while (recording.next != first && !stopping) recording.advanced.Wait(recording.mutex);
      if (stopping) return;
      recording.status = record(batch.results);
      recording.status.Update(batch.status);
      stopping = !recording.status.ok();
      recording.next = end;
      recording.advanced.NotifyAll();
    }
  };
  std::vector<std::jthread> lanes(lane_count);
  for (std::jthread& lane : lanes) lane = std::jthread(run_lane);
  lanes.clear();
  const base::MutexLock lock(recording.mutex);
  return recording.status;
}

}  // namespace hangman::referee
