// One challenge, as it was read from the store.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "chooser_service/game_record.pb.h"
#include "runtime/store/challenge_store.h"

namespace hangman::chooser_service {

// Its record holds its words and its players. Their games are ordinary stored games, whose ids
// follow from a secret of the challenge. So nothing has to be written to two records at once, and a
// call that is cut off or repeated can neither lose a game nor deal one twice.
struct Challenge {
  using Player = storage::ChallengeRecord::Player;

  // Brings the record of an earlier release up to date.
  static absl::StatusOr<Challenge> Read(const store::StoredChallenge& stored);

  // Such as "482-109-375".
  std::string Code() const;

  // Null if nobody has joined under that name.
  Player* FindPlayer(absl::string_view name);
  // What is kept of a player's secret. Empty for none.
  std::string DigestOf(const std::string& secret) const;

  // One for each word.
  std::vector<std::string> GameIds(const Player& player) const;
  // Those of each player in turn.
  std::vector<std::string> AllGameIds() const;

  std::string id;
  int64_t revision = 0;
  storage::ChallengeRecord record;
};

}  // namespace hangman::chooser_service
