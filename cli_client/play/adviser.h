#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/services.h"
#include "cli_client/views/shading.h"

namespace hangman {

// Help within a game, from a guesser that has the game's list. It is not called on until then.
class Adviser {
 public:
  // `services` must outlive this.
  Adviser(Services& services, Endpoint guesser, ChooserClient chooser)
      : services_(services), player_(std::move(guesser)), chooser_(std::move(chooser)) {}

  absl::StatusOr<std::vector<std::string>> Hint(const v1::Game& game);
  absl::StatusOr<LetterShades> Guide(const v1::Game& game);
  absl::Status Review(const v1::Game& game);

 private:
  // Fills in the rest of `request`. Its strategy may be empty, for the player's.
  absl::StatusOr<v1::GetGuessResponse> Ask(const v1::Game& game, v1::GetGuessRequest& request);

  Services& services_;
  Endpoint player_;
  ChooserClient chooser_;
  std::optional<GuesserClient> guesser_;
};

}  // namespace hangman
