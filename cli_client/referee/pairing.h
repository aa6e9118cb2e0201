#pragma once

#include <functional>

#include "absl/status/status.h"
#include "cli_client/referee/schedule.h"
#include "cli_client/referee/seat.h"

namespace hangman {

struct Pairing {
  const Dictionary& dictionary;
  const Schedule& schedule;
  Seat& chooser;
  Seat& guesser;
  int misses;
};

// Plays every game of the schedule, many at a time. `record` gets the results in no fixed order,
// from one thread at a time.
absl::Status PlayPairing(const Pairing& pairing,
                         const std::function<void(const GameResult&)>& record);

}  // namespace hangman
