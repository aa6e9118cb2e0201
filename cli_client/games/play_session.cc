#include "cli_client/games/play_session.h"

#include <unistd.h>

#include <utility>
#include <vector>

#include "cli_client/api/descriptions.h"
#include "cli_client/state/game_notes.h"
#include "cli_client/state/stats_file.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/screen.h"

namespace hangman::games {
namespace {

std::unique_ptr<GameUi> UiFor(const PlayOptions& options) {
  if (options.json) return NewJsonUi();
  return options.plain || !terminal::Screen::Available() ? NewLineUi()
                                                         : NewScreenUi(*options.theme);
}

}  // namespace

bool PlayOptions::for_person() const {
  return !json && isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
}

PlaySession::PlaySession(const PlayOptions& options, api::ChooserClient chooser, Adviser& adviser)
    : options_(options), chooser_(std::move(chooser)), adviser_(adviser), ui_(UiFor(options)) {}

absl::StatusOr<InteractiveGame> PlaySession::Present(api::RemoteGame remote, bool shows_count) {
  std::string alphabet = remote.state().alphabet();
  if (alphabet.empty()) {  // From a bot, or an earlier release.
    ASSIGN_OR_RETURN(const auto offer, api::Describe(chooser_, remote.state().dictionary()));
    alphabet = offer.dictionaries(0).alphabet();
  }
  const bool saved = chooser_.host() != api::Host::kBot;
  const bool was_over = remote.over();
  std::vector<std::string> farewell;
  if (saved) {
    farewell = {"The game is saved. To go on with it, run \"hangman play --resume\", or:",
                "  " + LocationOf(remote.state().id()).CommandToPlay()};
  }
  return InteractiveGame{.remote = std::move(remote),
                         .adviser = adviser_,
                         .alphabet = alphabet,
                         .shows_count = shows_count,
                         .guides = options_.guide,
                         .shows_proof = options_.proof || !options_.for_person(),
                         .was_over = was_over,
                         .saved = saved,
                         .farewell = std::move(farewell)};
}

absl::Status PlaySession::Play(InteractiveGame& game) {
  if (game.saved && !game.list && !game.was_over)
    state::NoteOpenGame(LocationOf(game.remote.state().id()));
  begun_ = true;
  absl::Status status = ui_->Play(game);
  if (!game.remote.over()) {
    ui_->StepAside();
    if (!options_.json) terminal::SayEach(game.farewell);
    return status;
  }
  state::ForgetOpenGame(game.remote.state().id());
  if (game.remote.kept_its_word() == false) {
    return absl::DataLossError(chooser_.label() +
                               " cheated: its word does not match its commitment and its answers");
  }
  absl::Status noted =
      game.saved ? state::SaveLastGame(LocationOf(game.remote.state().id())) : absl::OkStatus();
  if (!game.was_over) noted.Update(state::AddToStats(game.remote));
  if (!noted.ok()) {
    ui_->StepAside();
    terminal::Warn(noted.message());
  }
  return status;
}

NextGame PlaySession::AskForNext(const InteractiveGame& game) {
  NextGame next = ui_->AskForNext(game);
  for (; next == NextGame::kReviewFirst; next = ui_->AskForNext(game)) {
    ui_->StepAside();
    if (const absl::Status shown = adviser_.Review(game.remote.state()); !shown.ok())
      terminal::Warn(shown.message());
    terminal::Say();
  }
  return next;
}

state::GameLocation PlaySession::LocationOf(const std::string& id) const {
  state::GameLocation location = options_.location;
  location.id = id;
  if (options_.theme != Theme::All().data()) location.theme = std::string(options_.theme->name);
  return location;
}

}  // namespace hangman::games
