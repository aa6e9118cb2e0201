#include "cli_client/referee/pairing.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/status_macros.h"

namespace hangman {
namespace {

// A call costs about as much as a hundred moves, so games move in step, a batch to a call. With
// three batches under way, the referee and both players have one each to work on.
constexpr int64_t kBatchSize = 1024;
constexpr int kLanes = 3;

absl::StatusOr<std::vector<LiveGame>> PlayBatch(const Pairing& pairing, int64_t first) {
  std::vector<LiveGame> games;
  for (int64_t i = first; i < std::min(first + kBatchSize, pairing.schedule.size()); ++i) {
    ASSIGN_OR_RETURN(LiveGame game,
                     LiveGame::Start(pairing.dictionary, pairing.schedule.at(i), pairing.misses));
    games.push_back(std::move(game));
  }
  std::vector<LiveGame*> playing;
  playing.reserve(games.size());
  for (LiveGame& game : games) playing.push_back(&game);
  for (bool guessing = true; !playing.empty(); guessing = !guessing) {
    RETURN_IF_ERROR((guessing ? pairing.guesser : pairing.chooser).Move(playing));
    std::erase_if(playing, [](const LiveGame* game) { return game->over(); });
  }
  return games;
}

}  // namespace

absl::Status PlayPairing(const Pairing& pairing,
                         const std::function<void(const GameResult&)>& record) {
  std::atomic<int64_t> next = 0;
  std::mutex mutex;  // Guards `status` and the calls of `record`.
  absl::Status status;
  const auto run_lane = [&] {
    for (int64_t first = 0; (first = next.fetch_add(kBatchSize)) < pairing.schedule.size();) {
      const absl::StatusOr<std::vector<LiveGame>> games = PlayBatch(pairing, first);
      const std::lock_guard lock(mutex);
      status.Update(games.status());
      if (!status.ok()) return;
      for (const LiveGame& game : *games) record(game.result());
    }
  };
  std::vector<std::jthread> lanes(kLanes);
  for (std::jthread& lane : lanes) lane = std::jthread(run_lane);
  lanes.clear();
  return status;
}

}  // namespace hangman
