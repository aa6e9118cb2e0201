#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/reports/letter_shades.h"
#include "cli_client/terminal/shade.h"

namespace hangman {

// Help within a game, from a guesser that has the game's list. None is started or called until help
// is asked for.
class Adviser {
 public:
  // `connector` must outlive this.
  Adviser(Connector& connector, Endpoint guesser, ChooserClient chooser)
      : connector_(connector), endpoint_(std::move(guesser)), chooser_(std::move(chooser)) {}

  absl::StatusOr<std::vector<std::string>> Hint(const v1::Game& game);
  absl::StatusOr<LetterShades> Guide(const v1::Game& game);
  absl::Status Review(const v1::Game& game);

 private:
  // For the guide and the review, which a bot cannot give.
  Endpoint Analyst() const { return endpoint_.command ? Endpoint() : endpoint_; }
  // Fills in the rest of `request`. `guesser` is connected on first use.
  absl::StatusOr<v1::GetGuessResponse> Ask(const Endpoint& endpoint,
                                           std::optional<GuesserClient>& guesser,
                                           const v1::Game& game, v1::GetGuessRequest& request);

  Connector& connector_;
  Endpoint endpoint_;
  ChooserClient chooser_;
  std::optional<GuesserClient> hint_guesser_;
  std::optional<GuesserClient> guide_guesser_;
};

}  // namespace hangman
