// One person's games in a row, until they leave.
#pragma once

#include <optional>
#include <string>

#include "cli_client/games/adviser.h"
#include "cli_client/games/settings.h"
#include "cli_client/games/spelling_list.h"
#include "cli_client/state/last_game.h"

namespace hangman::games {

struct PlayOptions {
  GivenSettings given;
  bool asks = true;  // For the settings that were not given.
  std::optional<uint64_t> seed;
  bool daily = false;
  bool guide = false;
  bool plain = false;
  bool json = false;
  state::GameLocation location;  // Of any of these games, but for its id.
};

absl::Status PlayNewGames(const PlayOptions& options, const api::ChooserClient& chooser,
                          Adviser& adviser, const v1::DictionaryRef& dictionary);

// New games with the same settings may follow it.
absl::Status PlaySavedGame(const PlayOptions& options, const api::ChooserClient& chooser,
                           Adviser& adviser, const std::string& id);

// Plays each entry once. `dictionary` has all their letters.
absl::Status PlaySpellingList(const PlayOptions& options, const api::ChooserClient& chooser,
                              Adviser& adviser, const v1::DictionaryRef& dictionary,
                              const SpellingList& list);

}  // namespace hangman::games
