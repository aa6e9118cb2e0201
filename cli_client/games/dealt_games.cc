#include "cli_client/games/dealt_games.h"

#include <utility>

#include "absl/time/clock.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/embedded/stand_ins.h"
#include "cli_client/state/game_notes.h"
#include "cli_client/terminal/console.h"
#include "engine/base/random.h"
#include "engine/words/lengths.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::games {
namespace {

class DealtGames {
 public:
  DealtGames(PlaySession& session, std::optional<v1::DictionaryRef> list)
      : session_(session), options_(session.options()), list_(std::move(list)) {}

  absl::Status StartWithNewGame() {
    const GivenSettings& given = options_.given;
    // The strategies come with any list, and the list may then depend on the strategy.
    RETURN_IF_ERROR(Use(list_.value_or(rpc::MakeRef(std::string(word_files::kCommon)))));
    ASSIGN_OR_RETURN(settings_, WithDefaults({.strategy = given.strategy}, offer_));
    RETURN_IF_ERROR(UseListFor(given.category.value_or(""), given.lengths));
    ASSIGN_OR_RETURN(settings_, WithDefaults(given, offer_));
    if (daily_) return PlayFrom(DailyGame());
    ASSIGN_OR_RETURN(const bool stays, options_.asks && !options_.json ? Ask(given) : true);
    return stays ? PlayFrom(NewGame()) : absl::OkStatus();
  }

  absl::Status StartWithSavedGame(api::RemoteGame game) {
    const v1::Game& state = game.state();
    RETURN_IF_ERROR(Use(state.dictionary()));
    ASSIGN_OR_RETURN(settings_, WithDefaults(options_.given, offer_));
    settings_.strategy = state.strategy();
    settings_.misses = state.misses_allowed();
    settings_.show_count =
        options_.given.show_count.value_or(!options_.json && state.choices().show_count());
    // A word that was given has no choices, and nor has a game of the first release. Those get the
    // usual lengths.
    const words::LengthRange chosen = {state.choices().shortest(), state.choices().longest()};
    if (rpc::LengthsIn(offer_.dictionaries(0), chosen).ok()) settings_.lengths = chosen;
    return PlayFrom(std::move(game));
  }

 private:
  absl::Status Use(const v1::DictionaryRef& list) {
    ASSIGN_OR_RETURN(offer_, api::Describe(session_.chooser(), list));
    dictionary_ = rpc::RefTo(offer_.dictionaries(0), list);
    return absl::OkStatus();
  }

  absl::Status UseListFor(const std::string& category, std::optional<words::LengthRange> lengths) {
    v1::DictionaryRef list = list_.value_or(rpc::MakeRef(std::string(word_files::kEveryday)));
    if (!category.empty()) {
      list.set_category(category);
      list.clear_weights_fingerprint();  // Those are of the whole list.
    }
    if (list_ || !category.empty()) return Use(list);
    const absl::StatusOr<v1::ChooserStrategy> strategy =
        api::FindOffered(offer_, settings_.strategy);
    // A script keeps the daily word that it always had.
    const bool greets = options_.for_person() || (!options_.asks && !daily_);
    if (greets && strategy.ok() && strategy->easy() && Use(list).ok() &&
        rpc::LengthsIn(offer_.dictionaries(0), lengths).ok())
      return absl::OkStatus();
    return Use(rpc::MakeRef(std::string(word_files::kCommon)));
  }

  // Asks for the settings that are not given. False if the person leaves.
  absl::StatusOr<bool> Ask(const GivenSettings& given) {
    if (!given.strategy && !AskStrategy(offer_, options_.for_person(), settings_.strategy))
      return false;
    if (!given.category && options_.for_person()) {
      RETURN_IF_ERROR(UseListFor("", given.lengths));
      const v1::DictionaryInfo& whole = offer_.dictionaries(0);
      // With every other setting given, the game starts at once.
      const bool asks_more =
          !given.strategy || !given.lengths || !given.misses || !given.show_count;
      if (whole.categories_size() < 2) settings_.category.clear();
      if (whole.categories_size() > 1 && asks_more && !AskCategory(whole, settings_.category))
        return false;
    }
    RETURN_IF_ERROR(UseListFor(settings_.category, given.lengths));
    if (!given.lengths && !rpc::LengthsIn(offer_.dictionaries(0), settings_.lengths).ok()) {
      ASSIGN_OR_RETURN(const words::Lengths usual, rpc::UsualLengths(offer_.dictionaries(0)));
      settings_.lengths = usual.range();
    }
    return AskOthers(given, offer_, settings_);
  }

  v1::StartGameRequest RequestForGame() const {
    v1::StartGameRequest request;
    request.set_strategy(settings_.strategy);
    *request.mutable_dictionary() = dictionary_;
    request.set_misses(settings_.misses);
    request.mutable_choices()->set_shortest(settings_.lengths.shortest);
    request.mutable_choices()->set_longest(settings_.lengths.longest);
    request.mutable_choices()->set_show_count(settings_.show_count);
    return request;
  }

  absl::StatusOr<api::RemoteGame> NewGame() {
    v1::StartGameRequest request = RequestForGame();
    if (options_.seed) request.set_seed(base::Random::At(*options_.seed, games_started_++));
    return embedded::StartGame(session_.chooser(), offer_, request);
  }

  // A person has one try a day, and comes back to that game. A script may start it again.
  absl::StatusOr<api::RemoteGame> DailyGame() const {
    bool begun = false;
    if (const absl::StatusOr<state::GameLocation> note =
            state::LoadDailyGame(dictionary_.fingerprint());
        note.ok()) {
      absl::StatusOr<api::RemoteGame> earlier =
          api::RemoteGame::Resume(session_.chooser(), note->id);
      begun = earlier.ok() && earlier->state().daily().next_at() > absl::ToUnixSeconds(absl::Now());
      if (begun && options_.for_person()) return earlier;
    }
    v1::StartGameRequest request = RequestForGame();
    request.set_daily(true);
    ASSIGN_OR_RETURN(api::RemoteGame game,
                     embedded::StartGame(session_.chooser(), offer_, request));
    const absl::Status noted = begun ? absl::OkStatus()
                                     : state::SaveDailyGame(dictionary_.fingerprint(),
                                                            session_.LocationOf(game.state().id()));
    if (!noted.ok()) terminal::Warn(noted.message());
    return game;
  }

  absl::Status PlayFrom(absl::StatusOr<api::RemoteGame> remote) {
    for (;; remote = NewGame()) {
      RETURN_IF_ERROR(remote.status());
      ASSIGN_OR_RETURN(InteractiveGame game, session_.Present(*remote, settings_.show_count));
      if (options_.for_person()) game.level = DescribeLevel(offer_, remote->state().strategy());
      RETURN_IF_ERROR(session_.Play(game));
      if (!game.remote.over()) return absl::OkStatus();
      const NextGame next = session_.AskForNext(game);
      if (next != NextGame::kNone && std::exchange(daily_, false))
        RETURN_IF_ERROR(UseListFor("", settings_.lengths));
      if (next == NextGame::kSameSettings) continue;
      session_.ui().StepAside();
      ASSIGN_OR_RETURN(const bool stays, next == NextGame::kNone ? false : Ask({}));
      if (!stays) return absl::OkStatus();
    }
  }

  PlaySession& session_;
  const PlayOptions& options_;
  const std::optional<v1::DictionaryRef> list_;
  // These two are of the list, or the category, that the next game is dealt from.
  v1::DescribeChooserResponse offer_;
  v1::DictionaryRef dictionary_;
  Settings settings_{};
  bool daily_ = options_.daily;  // Only the first game is.
  uint64_t games_started_ = 0;
};

}  // namespace

absl::Status PlayNewGames(PlaySession& session, const std::optional<v1::DictionaryRef>& list) {
  return DealtGames(session, list).StartWithNewGame();
}

absl::Status PlaySavedGame(PlaySession& session, api::RemoteGame game) {
  const v1::DictionaryRef& played = game.state().dictionary();
  std::optional<v1::DictionaryRef> list;
  if (!played.name().empty() && played.name() != word_files::kCommon &&
      played.name() != word_files::kEveryday) {
    list = played.category().empty() ? played : rpc::MakeRef(played.name());
  }
  return DealtGames(session, list).StartWithSavedGame(std::move(game));
}

}  // namespace hangman::games
