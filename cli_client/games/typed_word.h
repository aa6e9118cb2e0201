#pragma once

#include <string>

#include "cli_client/api/remote_game.h"

namespace hangman::games {

// Starts a game on a word that is typed unseen. With `prompts`, a person at a terminal gets another
// try after a bad word. A script gets the error.
absl::StatusOr<api::RemoteGame> StartOnTypedWord(const api::ChooserClient& chooser,
                                                 v1::StartGameRequest request,
                                                 const std::string& alphabet, bool prompts);

}  // namespace hangman::games
