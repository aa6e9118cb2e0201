#pragma once

#include <map>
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
  // The guesser that gives the hints, or else one for the guide and the review, which a bot cannot
  // give.
  enum class Task : uint8_t { kHint, kAnalysis };
  absl::StatusOr<api::GuesserClient> GuesserFor(Task task, const v1::Game& game);

  embedded::Connector& connector_;
  api::Endpoint endpoint_;
  api::ChooserClient chooser_;
  std::map<Task, api::GuesserClient> guessers_;
};

}  // namespace hangman::games
