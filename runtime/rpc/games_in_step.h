// Games whose boards the caller keeps, played side by side so that one call moves them all. Matches
// and the learner's training both play this way.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/status_macros.h"

namespace hangman::rpc {

// Plays until every game is over(). `guess` and `answer` take turns. Each takes the games that are
// still in play, as a span of pointers, and makes its side's move in all of them.
template <typename Game, typename Guess, typename Answer>
absl::Status PlayInStep(std::span<Game> games, Guess guess, Answer answer) {
  std::vector<Game*> playing(games.size());
  std::ranges::transform(games, playing.begin(), [](Game& game) { return &game; });
  for (bool guessing = true; !playing.empty(); guessing = !guessing) {
    RETURN_IF_ERROR(guessing ? guess(playing) : answer(playing));
    std::erase_if(playing, [](const Game* game) { return game->over(); });
  }
  return absl::OkStatus();
}

// Whether a service takes batches, judged by its reply to an empty one.
inline absl::StatusOr<bool> TakesBatches(const absl::Status& reply) {
  if (reply.ok() || absl::IsUnimplemented(reply)) return reply.ok();
  return reply;
}

}  // namespace hangman::rpc
