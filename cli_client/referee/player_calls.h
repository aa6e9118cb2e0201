#pragma once

#include <memory>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "cli_client/api/client.h"
#include "cli_client/referee/refereed_game.h"

namespace hangman::referee {

// The calls that get one player's moves. Each gives the moves to their games, or else fails and
// leaves the games as they were.
class PlayerCalls {
 public:
  PlayerCalls(api::Side side, api::Connection connection)
      : side_(side), connection_(std::move(connection)) {}
  virtual ~PlayerCalls() = default;

  api::Side side() const { return side_; }
  const api::Connection& connection() const { return connection_; }

  // The fast path. UNIMPLEMENTED if the player does not offer it.
  virtual absl::Status MoveInBatch(std::span<RefereedGame* const> games,
                                   absl::Duration limit) const = 0;

  // By the simple unary calls, each of which gets `limit`.
  virtual absl::Status MoveSingly(RefereedGame& game, absl::Duration limit) const = 0;

  absl::Status SendEmptyBatch() const { return MoveInBatch({}, api::kQuickCall); }

  // Starts a bot's process, unless it is running.
  virtual absl::Status Wake() const = 0;

 protected:
  // For a reply that is no move at all.
  absl::string_view advice() const;

 private:
  api::Side side_;
  api::Connection connection_;
};

std::unique_ptr<PlayerCalls> CallsTo(const api::ChooserClient& client, std::string strategy,
                                     v1::DictionaryRef dictionary);
// A `deterministic` guesser is asked once about a position that several games of a batch share.
std::unique_ptr<PlayerCalls> CallsTo(const api::GuesserClient& client, std::string strategy,
                                     v1::DictionaryRef dictionary, bool deterministic);

}  // namespace hangman::referee
