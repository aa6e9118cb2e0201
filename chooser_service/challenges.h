// The calls on challenges: who may make each, and what it reads and writes.
#pragma once

#include <string>
#include <utility>

#include "absl/functional/function_ref.h"
#include "chooser_service/challenge.h"
#include "chooser_service/stored_games.h"
#include "chooser_service/wrong_codes.h"
#include "runtime/store/store.h"

namespace hangman::chooser_service {

class Challenges {
 public:
  // `catalog` and `games` must outlive this.
  Challenges(const word_files::Catalog& catalog, StoredGames& games, store::Store store)
      : catalog_(catalog), games_(games), store_(std::move(store)) {}

  absl::StatusOr<v1::CreateChallengeResponse> Create(const v1::CreateChallengeRequest& request);
  // `caller` is the address that wrong codes count against.
  absl::StatusOr<v1::NextChallengeGameResponse> NextGame(
      const v1::NextChallengeGameRequest& request, const std::string& caller);

  // These are the setter's. A key cannot be guessed, so wrong ones are not limited.
  absl::StatusOr<v1::GetChallengeResultsResponse> Results(const std::string& key);
  absl::Status Update(const v1::UpdateChallengeRequest& request);
  absl::Status Delete(const std::string& key);

 private:
  // `way_in` is "code" or "key", for the message if there is no such challenge.
  absl::StatusOr<Challenge> Load(const std::string& id, absl::string_view way_in = "code");
  absl::StatusOr<Challenge> OpenByKey(const std::string& key);
  absl::StatusOr<Challenge> OpenByCode(const std::string& code, const std::string& name,
                                       const std::string& secret, const std::string& caller);

  // Lets `change` work on `challenge`, and stores it if that asks for it. If another call wrote
  // first, it starts again from what that one stored.
  absl::Status Change(Challenge& challenge, absl::FunctionRef<absl::StatusOr<Commit>()> change);

  absl::Status BeginGame(const Challenge& challenge, const Challenge::Player& player, int word);
  // This changes only the challenge's own record, and the next one its games too.
  absl::Status WriteClosed(Challenge& challenge, bool closed);
  absl::Status SetClosed(Challenge& challenge, bool closed);

  const word_files::Catalog& catalog_;
  StoredGames& games_;
  const store::Store store_;
  WrongCodes wrong_codes_;
};

}  // namespace hangman::chooser_service
