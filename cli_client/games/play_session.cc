#include "cli_client/games/play_session.h"

#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/labels.h"
#include "cli_client/api/lengths.h"
#include "cli_client/games/game_ui.h"
#include "cli_client/state/stats_file.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/screen.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman::games {
namespace {

std::unique_ptr<GameUi> UiFor(const PlayOptions& options) {
  if (options.json) return NewJsonUi();
  return options.plain || !terminal::Screen::Available() ? NewLineUi() : NewScreenUi();
}

class PlaySession {
 public:
  PlaySession(const PlayOptions& options, api::ChooserClient chooser, Adviser& adviser)
      : options_(options), chooser_(std::move(chooser)), adviser_(adviser), ui_(UiFor(options)) {}

  absl::Status StartWithNewGame(const v1::DictionaryRef& dictionary) {
    RETURN_IF_ERROR(LoadSettings(dictionary));
    if (options_.asks && !options_.json && !options_.daily &&
        !AskSettings(options_.given, offer_, settings_)) {
      return absl::OkStatus();
    }
    return PlayFrom(options_.daily ? DailyGame() : NewGame());
  }

  absl::Status StartWithSavedGame(const std::string& id) {
    ASSIGN_OR_RETURN(api::RemoteGame game, api::RemoteGame::Resume(chooser_, id));
    const v1::Game& state = game.state();
    const int length = static_cast<int>(base::Decode(state.position().pattern()).size());
    RETURN_IF_ERROR(LoadSettings(state.dictionary()));
    settings_.strategy = state.strategy();
    settings_.misses = state.misses_allowed();
    // A word that was given may have a length that the list has not.
    if (api::LengthsIn(offer_.dictionaries(0), api::LengthRange{length, length}).ok()) {
      settings_.lengths = {length, length};
    }
    return PlayFrom(std::move(game));
  }

  absl::Status GoThrough(const std::vector<std::string>& entries,
                         const v1::DictionaryRef& dictionary) {
    RETURN_IF_ERROR(LoadSettings(dictionary));
    ListProgress progress = {.words = static_cast<int>(entries.size())};
    int finished = 0;
    for (const std::string& entry : entries) {
      v1::StartGameRequest request = Request();
      request.set_phrase(entry);
      request.set_label(std::string(api::kSpellingLabel));
      ASSIGN_OR_RETURN(api::RemoteGame remote, api::RemoteGame::Start(chooser_, request));
      ++progress.number;
      InteractiveGame game = Present(std::move(remote));
      game.list = progress;
      game.farewell = SumUpSpelling(progress.words, finished, progress.missed);
      RETURN_IF_ERROR(Play(game));
      if (!game.remote.over()) return absl::OkStatus();
      ++finished;
      if (game.remote.state().status() != v1::GAME_STATUS_WON) progress.missed.push_back(entry);
      if (ui_->AskForNext(game) == NextGame::kNone) break;
    }
    ui_->StepAside();
    if (!options_.json) terminal::SayEach(SumUpSpelling(progress.words, finished, progress.missed));
    return absl::OkStatus();
  }

 private:
  absl::Status LoadSettings(const v1::DictionaryRef& dictionary) {
    ASSIGN_OR_RETURN(offer_, api::Describe(chooser_, dictionary));
    dictionary_ = rpc::RefTo(offer_.dictionaries(0), dictionary);
    ASSIGN_OR_RETURN(settings_, WithDefaults(options_.given, offer_));
    return absl::OkStatus();
  }

  v1::StartGameRequest Request() const {
    v1::StartGameRequest request;
    request.set_strategy(settings_.strategy);
    *request.mutable_dictionary() = dictionary_;
    request.set_misses(settings_.misses);
    return request;
  }

  absl::StatusOr<api::RemoteGame> Deal(std::optional<uint64_t> seed,
                                       const std::string& label) const {
    ASSIGN_OR_RETURN(const words::Lengths lengths,
                     api::LengthsIn(offer_.dictionaries(0), settings_.lengths));
    base::Random random(seed ? *seed : system::SecretSeed());
    v1::StartGameRequest request = Request();
    request.set_length(lengths.Draw(random));
    if (seed) request.set_seed(random.Next());
    request.set_label(label);
    return api::RemoteGame::Start(chooser_, request);
  }

  absl::StatusOr<api::RemoteGame> NewGame() {
    if (!options_.seed) return Deal(std::nullopt, "");
    return Deal(base::Random::At(*options_.seed, games_started_++), "");
  }

  // Players with different releases must get the same word, so this seed must never change.
  absl::StatusOr<api::RemoteGame> DailyGame() const {
    const absl::CivilDay today = absl::ToCivilDay(absl::Now(), absl::UTCTimeZone());
    return Deal(base::Random::At(0xDA117, today - absl::CivilDay(1970, 1, 1)),
                absl::StrCat(api::kDailyLabel, " ", absl::FormatCivilTime(today)));
  }

  InteractiveGame Present(api::RemoteGame remote) {
    const bool saved = chooser_.host() != api::Host::kBot;
    std::vector<std::string> farewell;
    if (saved) {
      farewell = {"The game is saved. To go on with it:",
                  "  " + LocationOf(remote).CommandToPlay()};
    }
    return {.remote = std::move(remote),
            .adviser = adviser_,
            .alphabet = offer_.dictionaries(0).alphabet(),
            .shows_count = settings_.show_count,
            .guides = options_.guide,
            .saved = saved,
            .farewell = std::move(farewell)};
  }

  absl::Status PlayFrom(absl::StatusOr<api::RemoteGame> remote) {
    for (;; remote = NewGame()) {
      RETURN_IF_ERROR(remote.status());
      InteractiveGame game = Present(*remote);
      RETURN_IF_ERROR(Play(game));
      if (!game.remote.over()) return absl::OkStatus();
      const NextGame next = OfferReviewAndNextGame(game);
      if (next == NextGame::kSameSettings) continue;
      ui_->StepAside();
      if (next == NextGame::kNone || !AskSettings({}, offer_, settings_)) return absl::OkStatus();
    }
  }

  absl::Status Play(InteractiveGame& game) {
    const bool was_over = game.remote.over();
    absl::Status status = ui_->Play(game);
    if (!game.remote.over()) {
      ui_->StepAside();
      if (!options_.json) terminal::SayEach(game.farewell);
      return status;
    }
    if (game.remote.kept_its_word() == false) {
      return absl::DataLossError(
          chooser_.label() + " cheated: its word does not match its commitment and its answers");
    }
    absl::Status noted =
        game.saved ? state::SaveLastGame(LocationOf(game.remote)) : absl::OkStatus();
    if (!was_over) noted.Update(state::AddToStats(game.remote));
    if (!noted.ok()) {
      ui_->StepAside();
      terminal::Warn(noted.message());
    }
    return status;
  }

  NextGame OfferReviewAndNextGame(const InteractiveGame& game) {
    NextGame next = ui_->AskForNext(game);
    for (; next == NextGame::kReviewFirst; next = ui_->AskForNext(game)) {
      ui_->StepAside();
      if (const absl::Status shown = adviser_.Review(game.remote.state()); !shown.ok()) {
        terminal::Warn(shown.message());
      }
      terminal::Say();
    }
    return next;
  }

  state::GameLocation LocationOf(const api::RemoteGame& remote) const {
    state::GameLocation location = options_.location;
    location.id = remote.state().id();
    return location;
  }

  const PlayOptions& options_;
  api::ChooserClient chooser_;
  Adviser& adviser_;
  std::unique_ptr<GameUi> ui_;
  v1::DescribeChooserResponse offer_;
  v1::DictionaryRef dictionary_;
  Settings settings_{};
  uint64_t games_started_ = 0;
};

}  // namespace

absl::Status PlayNewGames(const PlayOptions& options, const api::ChooserClient& chooser,
                          Adviser& adviser, const v1::DictionaryRef& dictionary) {
  return PlaySession(options, chooser, adviser).StartWithNewGame(dictionary);
}

absl::Status PlaySavedGame(const PlayOptions& options, const api::ChooserClient& chooser,
                           Adviser& adviser, const std::string& id) {
  return PlaySession(options, chooser, adviser).StartWithSavedGame(id);
}

absl::Status PlaySpellingList(const PlayOptions& options, const api::ChooserClient& chooser,
                              Adviser& adviser, const v1::DictionaryRef& dictionary,
                              const SpellingList& list) {
  return PlaySession(options, chooser, adviser)
      .GoThrough(list.Shuffled(options.seed ? *options.seed : system::SecretSeed()), dictionary);
}

}  // namespace hangman::games
