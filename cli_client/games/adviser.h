#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/reports/letter_shades.h"

namespace hangman::games {

// Help within a game, from a guesser that has the game's list. None is started or called until help
// is asked for.
class Adviser {
 public:
  // `connector` must outlive this.
  Adviser(embedded::Connector& connector, api::Endpoint guesser, api::ChooserClient chooser)
      : connector_(connector), endpoint_(std::move(guesser)), chooser_(std::move(chooser)) {}

  absl::StatusOr<std::vector<std::string>> Hint(const v1::Game& game);
  absl::StatusOr<reports::LetterShades> Guide(const v1::Game& game);
  absl::Status Review(const v1::Game& game);

 private:
  // For the guide and the review, which a bot cannot give.
  api::Endpoint Analyst() const { return endpoint_.command ? api::Endpoint() : endpoint_; }
  // Fills in the rest of `request`. `guesser` is connected on first use.
  absl::StatusOr<v1::GetGuessResponse> Ask(const api::Endpoint& endpoint,
                                           std::optional<api::GuesserClient>& guesser,
                                           const v1::Game& game, v1::GetGuessRequest& request);

  embedded::Connector& connector_;
  api::Endpoint endpoint_;
  api::ChooserClient chooser_;
  std::optional<api::GuesserClient> hint_guesser_;
  std::optional<api::GuesserClient> guide_guesser_;
};

}  // namespace hangman::games
