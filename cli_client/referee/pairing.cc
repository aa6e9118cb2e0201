#include "cli_client/referee/pairing.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "absl/time/clock.h"
#include "engine/base/status_macros.h"
#include "runtime/rpc/batch.h"
#include "runtime/rpc/games_in_step.h"

namespace hangman {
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

absl::Status PlayInStep(const Pairing& pairing, std::vector<RefereedGame>& games, bool watched,
                        const std::atomic<bool>& stopping) {
  std::vector<RefereedGame*> playing(games.size());
  std::ranges::transform(games, playing.begin(), [](RefereedGame& game) { return &game; });
  for (bool guessing = true; !playing.empty() && !stopping; guessing = !guessing) {
    ClockedPlayer& player = guessing ? pairing.guesser : pairing.chooser;
    absl::Status status = player.Move(playing);
    if (watched && (!guessing || playing.front()->over())) pairing.watch(*playing.front());
    std::erase_if(playing, [](const RefereedGame* game) { return game->over(); });
    // One game bears the loss. The others were not at fault, and count as not played.
    if (absl::IsUnavailable(status) && !playing.empty()) {
      playing.front()->Forfeit(player.side(), Ending::kLostConnection, status.message());
    }
    if (!status.ok()) return status;
  }
  return absl::OkStatus();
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
  Batch batch = {.status = PlayInStep(pairing, games, watched, stopping)};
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

  // One letter at least is in the word, so this many misses never happen.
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
      in_bulk ? std::min<int64_t>(pairing.concurrency / lane_count, kMaxBatchSize) : 1;
  const int64_t opening = std::min((games - pairing.first_game) / lane_count, kOpeningBatchSize);

  std::atomic<int64_t> next_to_play = pairing.first_game;
  std::atomic<bool> stopping = false;
  std::mutex mutex;  // Guards the two below, and the calls of `record`.
  int64_t next_to_record = pairing.first_game;
  absl::Status status;
  std::condition_variable recorded;

  const auto run_lane = [&] {
    for (int64_t size = opening; !stopping;) {
      size = std::clamp<int64_t>(size, 1, largest);
      const int64_t first = next_to_play.fetch_add(size);
      if (first >= games) return;
      const int64_t end = std::min(first + size, games);
      const absl::Time start = absl::Now();
      const Batch batch = PlayBatch(pairing, first, end, stopping);
      size = absl::Now() - start < kBatchTime ? size * 2 : size / 2;

      std::unique_lock lock(mutex);
      recorded.wait(lock, [&] { return next_to_record == first || stopping; });
      if (stopping) return;
      status = record(batch.results);
      status.Update(batch.status);
      stopping = !status.ok();
      next_to_record = end;
      recorded.notify_all();
    }
  };
  std::vector<std::jthread> lanes(lane_count);
  for (std::jthread& lane : lanes) lane = std::jthread(run_lane);
  lanes.clear();
  return status;
}

}  // namespace hangman
