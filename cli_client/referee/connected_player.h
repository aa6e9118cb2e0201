#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/referee/player_calls.h"

namespace hangman::referee {

// A player that was reached, offers the strategy, and has the right word list.
struct ConnectedPlayer {
  // If `list` has a fingerprint, the player's own list must have it too: FAILED_PRECONDITION or
  // NOT_FOUND if not. The same goes for the weights, if its strategy uses them. UNIMPLEMENTED if
  // the player takes the other side. A bot gets a process for each of the `jobs`.
  static absl::StatusOr<ConnectedPlayer> Connect(embedded::Connector& connector, api::Side side,
                                                 const api::Endpoint& endpoint,
                                                 const v1::DictionaryRef& list, int jobs = 1);

  const std::shared_ptr<const PlayerCalls>& calls() const { return calls_by_job.front(); }

  std::string strategy;
  bool deterministic = false;
  v1::Honesty honesty = v1::HONESTY_UNSPECIFIED;
  std::string fingerprint;
  std::string weights_fingerprint;  // Empty unless weights decide its play.
  std::vector<std::shared_ptr<const PlayerCalls>> calls_by_job;

  // Of a guesser that plays from the learner's table.
  struct Learner {
    api::GuesserClient client;
    v1::DictionaryRef list;
    v1::DescribeLearnerResponse table;  // As it was on connecting.
  };
  std::optional<Learner> learner;
};

}  // namespace hangman::referee
