// One person's games in a row, until they leave.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli_client/games/adviser.h"
#include "cli_client/games/game_ui.h"
#include "cli_client/games/settings.h"
#include "cli_client/state/game_location.h"

namespace hangman::games {

struct PlayOptions {
  // Whether a person is at the keyboard, and not a script. A script gets the defaults that it
  // always had.
  bool for_person() const;

  GivenSettings given;
  bool asks = true;  // For the settings that were not given.
  std::optional<uint64_t> seed;
  bool daily = false;
  bool guide = false;
  bool proof = false;
  const Theme* theme = Theme::All().data();
  bool plain = false;
  bool json = false;
  state::GameLocation location;  // Of any of these games, but for its id.
};

// What all the ways to play share: showing a game, and noting how it ended.
class PlaySession {
 public:
  // `options` and `adviser` must outlive this.
  PlaySession(const PlayOptions& options, api::ChooserClient chooser, Adviser& adviser);

  const PlayOptions& options() const { return options_; }
  const api::ChooserClient& chooser() const { return chooser_; }
  GameUi& ui() { return *ui_; }

  absl::StatusOr<InteractiveGame> Present(api::RemoteGame remote, bool shows_count);
  // Until the game is over, or the person leaves it open.
  absl::Status Play(InteractiveGame& game);
  // Gives as many reviews as are asked for first.
  NextGame AskForNext(const InteractiveGame& game);

  state::GameLocation LocationOf(const std::string& id) const;
  // Whether a game has been shown yet.
  bool begun() const { return begun_; }

 private:
  const PlayOptions& options_;
  api::ChooserClient chooser_;
  Adviser& adviser_;
  std::unique_ptr<GameUi> ui_;
  bool begun_ = false;
};

}  // namespace hangman::games
