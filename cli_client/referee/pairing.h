#pragma once

#include <functional>
#include <memory>
#include <span>

#include "absl/status/status.h"
#include "cli_client/referee/clocked_player.h"
#include "cli_client/referee/schedule.h"

namespace hangman::referee {

// The two players, as one job has them.
struct Opponents {
  std::unique_ptr<ClockedPlayer> chooser;
  std::unique_ptr<ClockedPlayer> guesser;
};

struct Pairing {
  const words::Dictionary& dictionary;
  const Schedule& schedule;
  std::span<const Opponents> jobs;  // At least one. They play side by side.
  int misses;
  IllegalRule illegal = IllegalRule::kForfeit;
  // Whether to play each game once more with no limit on the misses.
  bool finds_misses_needed = false;
  // How many games may be under way. It changes nothing but the speed.
  int concurrency = 24'000;
  // If set, games are played one by one, and this sees each after every answer and at its end.
  std::function<void(const RefereedGame&)> watch;
};

// Takes the next results. An error stops the pairing.
using Recorder = std::function<absl::Status(std::span<const GameResult>)>;

// Plays the games from `first` up to `end`. `record` gets the results in the schedule's order, with
// no gaps, from one thread at a time. Returns its error, or the reason why a player cannot go on.
absl::Status PlayPairing(const Pairing& pairing, int64_t first, int64_t end,
                         const Recorder& record);

}  // namespace hangman::referee
