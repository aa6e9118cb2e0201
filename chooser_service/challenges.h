#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "chooser_service/guess_limiter.h"
#include "chooser_service/stored_games.h"

namespace hangman::chooser_service {

// Lists of words that are set for many players. A challenge's record holds its words and its
// players' names. Their games are ordinary stored games, whose ids follow from a secret of the
// challenge. So nothing has to be written to two records at once, and a call that is cut off or
// repeated can neither lose a game nor deal one twice.
class Challenges {
 public:
  // `catalog` and `games` must outlive this.
  Challenges(const word_files::Catalog& catalog, StoredGames& games,
             std::shared_ptr<store::GameStore> store)
      : catalog_(catalog), games_(games), store_(std::move(store)) {}

  absl::StatusOr<v1::CreateChallengeResponse> Create(const v1::CreateChallengeRequest& request);
  // `peer` is the caller, as gRPC names it.
  absl::StatusOr<v1::NextChallengeGameResponse> NextGame(
      const v1::NextChallengeGameRequest& request, const std::string& peer);
  absl::StatusOr<v1::GetChallengeResultsResponse> Results(
      const v1::GetChallengeResultsRequest& request, const std::string& peer);

 private:
  struct Challenge;

  absl::StatusOr<Challenge> Load(const std::string& digits);
  // The same, but a wrong code, or a wrong `secret` if there is one, counts against `peer`.
  absl::StatusOr<Challenge> Open(const std::string& digits,
                                 const std::optional<std::string>& secret, const std::string& peer);
  // Returns the player's number.
  absl::StatusOr<int> Join(Challenge& challenge, const std::string& name);

  const word_files::Catalog& catalog_;
  StoredGames& games_;
  std::shared_ptr<store::GameStore> store_;
  GuessLimiter limiter_;
};

}  // namespace hangman::chooser_service
