// Whether a bot plays as a textbook strategy does.
#pragma once

#include "absl/status/statusor.h"
#include "cli_client/check/findings.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/referee/clocked_player.h"

namespace hangman::check {

struct ReferenceStrategy {
  static absl::StatusOr<ReferenceStrategy> Parse(absl::string_view name);
  // Those that Parse accepts, separated by commas.
  static std::string Names();

  std::string name;
  api::Side side;
};

// Compares each move of the bot with what the built-in `textbook` does in the same position, and
// reports the shortest game that it finds on which they differ. A difference that is more than a
// tie-break outranks one that is not.
absl::StatusOr<Finding> CompareWithTextbook(const ReferenceStrategy& textbook,
                                            embedded::Connector& connector,
                                            const word_files::NamedDictionary& list,
                                            referee::ClockedPlayer& bot, uint64_t seed);

}  // namespace hangman::check
