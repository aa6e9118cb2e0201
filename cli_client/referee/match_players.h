// Who plays in a match.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/referee/connected_player.h"
#include "cli_client/referee/match.h"

namespace hangman::referee {

// A player, or why it could not be reached.
using Attempt = absl::StatusOr<ConnectedPlayer>;

struct MatchPlayers {
  // A player that is away is no error, unless all of its side are. One that is unfit for the match
  // is.
  static absl::StatusOr<MatchPlayers> Connect(const MatchOptions& options,
                                              const word_files::NamedDictionary& list,
                                              api::WordLists& lists,
                                              embedded::Connector& connector);

  std::vector<Attempt> choosers;
  std::vector<Attempt> guessers;
};

}  // namespace hangman::referee
