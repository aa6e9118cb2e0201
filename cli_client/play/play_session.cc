#include "cli_client/play/play_session.h"

#include <filesystem>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/lengths.h"
#include "cli_client/play/game_ui.h"
#include "cli_client/play/labels.h"
#include "cli_client/play/last_game.h"
#include "cli_client/play/record.h"
#include "cli_client/play/spelling_list.h"
#include "cli_client/views/screen.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/entropy.h"

namespace hangman {
namespace {

std::unique_ptr<GameUi> UiFor(const PlayOptions& options) {
  if (options.json) return NewJsonUi();
  return options.plain || !Screen::Available() ? NewLineUi() : NewScreenUi();
}

std::string FullPath(const std::string& file) {
  std::error_code ignored;
  return std::filesystem::absolute(file, ignored);
}

class PlaySession {
 public:
  PlaySession(const PlayOptions& options, Services& services, const ChooserClient& chooser)
      : options_(options),
        chooser_(chooser),
        adviser_(services, options.guesser, chooser),
        ui_(UiFor(options)) {}

  absl::Status StartWithNewGame(const v1::DictionaryRef& dictionary) {
    RETURN_IF_ERROR(Settle(dictionary));
    if (options_.asks && !options_.json && !options_.daily &&
        !AskSettings(options_.given, offer_, settings_)) {
      return absl::OkStatus();
    }
    return PlayFrom(options_.daily ? DailyGame() : NewGame());
  }

  absl::Status StartWithSavedGame(const std::string& id) {
    ASSIGN_OR_RETURN(RemoteGame game, RemoteGame::Resume(chooser_, id));
    const v1::Game& state = game.state();
    const int length = static_cast<int>(Decode(state.position().pattern()).size());
    RETURN_IF_ERROR(Settle(state.dictionary()));
    settings_.strategy = state.strategy();
    settings_.misses = state.misses_allowed();
    // A word that was given may have a length that the list has not.
    if (LengthsIn(offer_.dictionaries(0), LengthRange{length, length}).ok()) {
      settings_.lengths = {length, length};
    }
    return PlayFrom(std::move(game));
  }

  absl::Status GoThrough(const std::vector<std::string>& entries,
                         const v1::DictionaryRef& dictionary) {
    RETURN_IF_ERROR(Settle(dictionary));
    ListProgress progress = {.words = static_cast<int>(entries.size())};
    int finished = 0;
    for (const std::string& entry : entries) {
      v1::StartGameRequest request = Request();
      request.set_phrase(entry);
      request.set_label(std::string(kSpellingLabel));
      ASSIGN_OR_RETURN(RemoteGame remote, RemoteGame::Start(chooser_, request));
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
    if (!options_.json) SayEach(SumUpSpelling(progress.words, finished, progress.missed));
    return absl::OkStatus();
  }

 private:
  absl::Status Settle(const v1::DictionaryRef& dictionary) {
    ASSIGN_OR_RETURN(offer_, Describe(chooser_, dictionary));
    ASSIGN_OR_RETURN(settings_, WithDefaults(options_.given, offer_));
    return absl::OkStatus();
  }

  v1::StartGameRequest Request() const {
    v1::StartGameRequest request;
    request.set_strategy(settings_.strategy);
    *request.mutable_dictionary() = RefTo(offer_.dictionaries(0));
    request.set_misses(settings_.misses);
    return request;
  }

  absl::StatusOr<RemoteGame> Deal(std::optional<uint64_t> seed, const std::string& label) const {
    ASSIGN_OR_RETURN(const Lengths lengths, LengthsIn(offer_.dictionaries(0), settings_.lengths));
    Random random(seed ? *seed : SecretSeed());
    v1::StartGameRequest request = Request();
    request.set_length(lengths.Draw(random));
    if (seed) request.set_seed(random.Next());
    request.set_label(label);
    return RemoteGame::Start(chooser_, request);
  }

  absl::StatusOr<RemoteGame> NewGame() {
    if (!options_.seed) return Deal(std::nullopt, "");
    return Deal(Random::At(*options_.seed, games_started_++), "");
  }

  // Players with different releases must get the same word, so this seed must never change.
  absl::StatusOr<RemoteGame> DailyGame() const {
    const absl::CivilDay today = absl::ToCivilDay(absl::Now(), absl::UTCTimeZone());
    return Deal(Random::At(0xDA117, today - absl::CivilDay(1970, 1, 1)),
                absl::StrCat(kDailyLabel, " ", absl::FormatCivilTime(today)));
  }

  InteractiveGame Present(RemoteGame remote) {
    const bool kept = !options_.chooser.command;  // A program keeps no games.
    std::vector<std::string> farewell;
    if (kept) {
      farewell = {"The game is saved. To go on with it:",
                  "  " + CommandToPlay(remote.state().id(), options_)};
    }
    return {.remote = std::move(remote),
            .adviser = adviser_,
            .alphabet = offer_.dictionaries(0).alphabet(),
            .shows_count = settings_.show_count,
            .guides = options_.guide,
            .kept = kept,
            .farewell = std::move(farewell)};
  }

  absl::Status PlayFrom(absl::StatusOr<RemoteGame> remote) {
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
      if (!options_.json) SayEach(game.farewell);
      return status;
    }
    if (game.remote.kept_its_word() == false) {
      return absl::DataLossError(
          chooser_.label() + " cheated: its word does not match its commitment and its answers");
    }
    absl::Status noted = game.kept ? NoteForReview(game) : absl::OkStatus();
    if (!was_over) noted.Update(AddToRecord(game.remote));
    if (!noted.ok()) {
      ui_->StepAside();
      Warn(noted.message());
    }
    return status;
  }

  NextGame OfferReviewAndNextGame(const InteractiveGame& game) {
    NextGame next = ui_->AskForNext(game);
    for (; next == NextGame::kReviewFirst; next = ui_->AskForNext(game)) {
      ui_->StepAside();
      if (const absl::Status shown = adviser_.Review(game.remote.state()); !shown.ok()) {
        Warn(shown.message());
      }
      Say();
    }
    return next;
  }

  absl::Status NoteForReview(const InteractiveGame& game) const {
    LastGame last = {.id = game.remote.state().id(), .reading = options_.services.reading};
    if (options_.chooser.address) last.address = options_.chooser.address->ToString();
    last.reading.phrases = options_.words.has_value();
    if (options_.words || NamesFile(options_.dictionary)) {
      last.dictionary_file = FullPath(options_.words.value_or(options_.dictionary));
    }
    return SaveLastGame(last);
  }

  const PlayOptions& options_;
  ChooserClient chooser_;
  Adviser adviser_;
  std::unique_ptr<GameUi> ui_;
  v1::DescribeChooserResponse offer_;
  Settings settings_{};
  uint64_t games_started_ = 0;
};

absl::Status SitWithSpellingList(PlayOptions options, const std::string& file, Services& services,
                                 ChooserClient chooser, v1::DictionaryRef dictionary) {
  ASSIGN_OR_RETURN(const SpellingList list, SpellingList::Read(file, options.services.reading));
  ASSIGN_OR_RETURN(const auto offer, Describe(chooser, dictionary));
  if (!options.services.reading.fold_accents && list.FitsAlphabet(offer.dictionaries(0))) {
    options.words.reset();  // The games do not depend on the file.
  } else {
    // Only the list itself has all its letters, and only this process has the list.
    if (options.guide || chooser.host() != Host::kThisProcess) {
      Warn(absl::StrCat(
          Quote(dictionary.name()), " does not have the letters of ", Quote(file),
          ", so the file is its own list: it is played in this process, and hints give much away"));
    }
    dictionary = services.Offer(list.dictionary);
    ASSIGN_OR_RETURN(chooser, services.EmbeddedChooser());
    options.chooser = {};
    options.guesser = {.strategy = options.guesser.strategy, .embedded = true};
  }
  PlaySession session(options, services, chooser);
  if (options.game) return session.StartWithSavedGame(*options.game);
  return session.GoThrough(list.Shuffled(options.seed ? *options.seed : SecretSeed()), dictionary);
}

}  // namespace

absl::Status Sit(PlayOptions options) {
  options.services.saves_games = true;
  Services services(options.services);
  ASSIGN_OR_RETURN(const v1::DictionaryRef dictionary, services.NameDictionary(options.dictionary));
  ASSIGN_OR_RETURN(const ChooserClient chooser, services.Chooser(options.chooser));
  if (options.words) {
    return SitWithSpellingList(options, *options.words, services, chooser, dictionary);
  }
  PlaySession session(options, services, chooser);
  return options.game ? session.StartWithSavedGame(*options.game)
                      : session.StartWithNewGame(dictionary);
}

std::string CommandToPlay(const std::string& id, const PlayOptions& options) {
  std::string command = "hangman play --game " + ShellWord(id);
  if (options.chooser.address) command += " --chooser @" + options.chooser.address->ToString();
  if (options.words) command += " --words " + ShellWord(FullPath(*options.words));
  if (NamesFile(options.dictionary))
    command += " --dictionary " + ShellWord(FullPath(options.dictionary));
  const ReadingOptions& reading = options.services.reading;
  if (!reading.encoding.empty()) command += " --encoding " + ShellWord(reading.encoding);
  if (!reading.layout.empty()) command += " --layout " + ShellWord(reading.layout);
  if (!reading.locale.empty()) command += " --locale " + ShellWord(reading.locale);
  return reading.fold_accents ? command + " --fold-accents" : command;
}

}  // namespace hangman
