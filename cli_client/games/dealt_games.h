// Games whose words the chooser deals, one after another for as long as the person likes.
#pragma once

#include <optional>

#include "cli_client/games/play_session.h"

namespace hangman::games {

// Without a `list`, each game gets the bundled one that suits its settings.
absl::Status PlayNewGames(PlaySession& session, const std::optional<v1::DictionaryRef>& list);

// New games with the same settings may follow it.
absl::Status PlaySavedGame(PlaySession& session, api::RemoteGame game);

}  // namespace hangman::games
