#include "cli_client/play/sitting.h"

#include <filesystem>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "cli_client/lengths.h"
#include "cli_client/play/front.h"
#include "cli_client/play/labels.h"
#include "cli_client/play/last_game.h"
#include "cli_client/play/record.h"
#include "cli_client/play/spelling_list.h"
#include "cli_client/views/screen.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"
#include "runtime/entropy.h"

namespace hangman {
namespace {

std::unique_ptr<Front> FrontFor(const PlayOptions& options) {
  if (options.json) return NewJsonFront();
  return options.plain || !Screen::Available() ? NewDialogue() : NewScreenFront();
}

std::string FullPath(const std::string& file) {
  std::error_code ignored;
  return std::filesystem::absolute(file, ignored);
}

class Sitting {
 public:
  Sitting(const PlayOptions& options, Services& services, const ChooserClient& chooser)
      : options_(options),
        chooser_(chooser),
        adviser_(services, options.guesser, chooser),
        front_(FrontFor(options)) {}

  absl::Status StartWithNewGame(const v1::DictionaryRef& dictionary) {
    RETURN_IF_ERROR(Settle(dictionary));
    if (options_.asks && !options_.json && !options_.daily &&
        !AskSettings(options_.given, offer_, settings_)) {
      return absl::OkStatus();
    }
    return PlayFrom(options_.daily ? DailyGame() : NewGame());
  }

  absl::Status StartWithSavedGame(const std::string& id) {
    ASSIGN_OR_RETURN(OpenGame game, OpenGame::Resume(chooser_, id));
    const v1::Game& state = game.state();
    const int length = static_cast<int>(Decode(state.position().pattern()).size());
    RETURN_IF_ERROR(Settle(state.dictionary()));
    settings_.strategy = state.strategy();
    settings_.misses = state.misses_allowed();
    // A word that was given may have a length that the list has not.
    if (Lengths::Of(offer_.dictionaries(0), LengthRange{length, length}).ok()) {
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
      ASSIGN_OR_RETURN(OpenGame game, OpenGame::Start(chooser_, request));
      ++progress.number;
      Round round = RoundOf(std::move(game));
      round.list = progress;
      round.farewell = SumUpSpelling(progress.words, finished, progress.missed);
      RETURN_IF_ERROR(Play(round));
      if (!round.game.over()) return absl::OkStatus();
      ++finished;
      if (round.game.state().status() != v1::GAME_STATUS_WON) progress.missed.push_back(entry);
      if (front_->AskForNext(round) == NextGame::kNone) break;
    }
    front_->StepAside();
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

  absl::StatusOr<OpenGame> Deal(std::optional<uint64_t> seed, const std::string& label) const {
    ASSIGN_OR_RETURN(const Lengths lengths, Lengths::Of(offer_.dictionaries(0), settings_.lengths));
    Random random(seed ? *seed : SecretSeed());
    v1::StartGameRequest request = Request();
    request.set_length(lengths.Draw(random));
    if (seed) request.set_seed(random.Next());
    request.set_label(label);
    return OpenGame::Start(chooser_, request);
  }

  absl::StatusOr<OpenGame> NewGame() {
    if (!options_.seed) return Deal(std::nullopt, "");
    return Deal(Random::At(*options_.seed, games_started_++), "");
  }

  // Players with different releases must get the same word, so this seed must never change.
  absl::StatusOr<OpenGame> DailyGame() const {
    const absl::CivilDay today = absl::ToCivilDay(absl::Now(), absl::UTCTimeZone());
    return Deal(Random::At(0xDA117, today - absl::CivilDay(1970, 1, 1)),
                absl::StrCat(kDailyLabel, " ", absl::FormatCivilTime(today)));
  }

  Round RoundOf(OpenGame game) {
    const bool kept = !options_.chooser.command;  // A program keeps no games.
    std::vector<std::string> farewell;
    if (kept) {
      farewell = {"The game is saved. To go on with it:",
                  "  " + CommandToPlay(game.state().id(), options_)};
    }
    return {.game = std::move(game),
            .adviser = adviser_,
            .alphabet = offer_.dictionaries(0).alphabet(),
            .shows_count = settings_.show_count,
            .guides = options_.guide,
            .kept = kept,
            .farewell = std::move(farewell)};
  }

  absl::Status PlayFrom(absl::StatusOr<OpenGame> game) {
    for (;; game = NewGame()) {
      RETURN_IF_ERROR(game.status());
      Round round = RoundOf(*game);
      RETURN_IF_ERROR(Play(round));
      if (!round.game.over()) return absl::OkStatus();
      const NextGame next = OfferReviewAndNextGame(round);
      if (next == NextGame::kSameSettings) continue;
      front_->StepAside();
      if (next == NextGame::kNone || !AskSettings({}, offer_, settings_)) return absl::OkStatus();
    }
  }

  absl::Status Play(Round& round) {
    const bool was_over = round.game.over();
    absl::Status status = front_->Play(round);
    if (!round.game.over()) {
      front_->StepAside();
      if (!options_.json) SayEach(round.farewell);
      return status;
    }
    if (round.game.kept_its_word() == false) {
      return absl::DataLossError(
          chooser_.label() + " cheated: its word does not match its commitment and its answers");
    }
    absl::Status noted = round.kept ? NoteForReview(round) : absl::OkStatus();
    if (!was_over) noted.Update(AddToRecord(round.game));
    if (!noted.ok()) {
      front_->StepAside();
      Warn(noted.message());
    }
    return status;
  }

  NextGame OfferReviewAndNextGame(const Round& round) {
    NextGame next = front_->AskForNext(round);
    for (; next == NextGame::kReviewFirst; next = front_->AskForNext(round)) {
      front_->StepAside();
      if (const absl::Status shown = adviser_.Review(round.game.state()); !shown.ok()) {
        Warn(shown.message());
      }
      Say();
    }
    return next;
  }

  absl::Status NoteForReview(const Round& round) const {
    LastGame last = {.id = round.game.state().id(), .reading = options_.services.reading};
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
  std::unique_ptr<Front> front_;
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
  Sitting sitting(options, services, chooser);
  if (options.game) return sitting.StartWithSavedGame(*options.game);
  return sitting.GoThrough(list.Shuffled(options.seed ? *options.seed : SecretSeed()), dictionary);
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
  Sitting sitting(options, services, chooser);
  return options.game ? sitting.StartWithSavedGame(*options.game)
                      : sitting.StartWithNewGame(dictionary);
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
