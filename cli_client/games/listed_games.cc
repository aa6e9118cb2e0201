#include "cli_client/games/listed_games.h"

#include <functional>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/state/game_notes.h"
#include "cli_client/state/stats_file.h"
#include "cli_client/terminal/console.h"
#include "engine/base/error.h"
#include "engine/base/random.h"
#include "engine/base/text.h"
#include "engine/words/phrase.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/labels.h"
#include "runtime/system/entropy.h"

namespace hangman::games {
namespace {

// Gives the next game and sets its number and the number of words, or gives nothing at the end.
using NextInList = std::function<absl::StatusOr<std::optional<api::RemoteGame>>(ListProgress&)>;

// `to_go_on` is for a person who leaves before the end.
absl::Status GoThrough(PlaySession& session, const std::vector<std::string>& to_go_on,
                       const NextInList& next) {
  ListProgress progress;
  int finished = 0;  // Since this call began.
  int left = 0;
  const auto summary = [&] {
    std::vector<std::string> lines = SumUpSpelling(finished + left, finished, progress.missed);
    if (left > 0) lines.insert(lines.end(), to_go_on.begin(), to_go_on.end());
    return lines;
  };
  for (bool goes_on = true; goes_on;) {
    ASSIGN_OR_RETURN(std::optional<api::RemoteGame> remote, next(progress));
    if (!remote) break;
    ASSIGN_OR_RETURN(
        InteractiveGame game,
        session.Present(*std::move(remote), session.options().given.show_count.value_or(false)));
    left = progress.words - progress.number + 1;
    game.list = progress;
    game.farewell = summary();
    RETURN_IF_ERROR(session.Play(game));
    if (!game.remote.over()) return absl::OkStatus();
    ++finished;
    --left;
    if (game.remote.state().status() != v1::GAME_STATUS_WON)
      progress.missed.push_back(game.remote.word_on_board());
    goes_on = session.ui().AskForNext(game) != NextGame::kNone;
  }
  session.ui().StepAside();
  if (!session.options().json) terminal::SayEach(summary());
  return absl::OkStatus();
}

// A person who gave no secret is asked for it, if the name needs one.
absl::StatusOr<v1::NextChallengeGameResponse> NextGameOf(v1::NextChallengeGameRequest& player,
                                                         PlaySession& session) {
  auto next = session.chooser().Call(&api::ChooserStub::NextChallengeGame, player, api::kLongCall);
  if (!base::HasReason(next.status(), base::Reason::kNameClaimed) ||
      !player.player_secret().empty() || !session.options().for_person())
    return next;
  session.ui().StepAside();
  player.set_player_secret(
      terminal::AskUnseen("That name has a secret. Type it (it will not be shown): ").value_or(""));
  return player.player_secret().empty() ? next : NextGameOf(player, session);
}

}  // namespace

absl::Status PlayGivenWords(PlaySession& session, const v1::DictionaryRef& dictionary,
                            std::vector<GivenWord> words, absl::string_view label) {
  const PlayOptions& options = session.options();
  ASSIGN_OR_RETURN(const auto offer, api::Describe(session.chooser(), dictionary));
  ASSIGN_OR_RETURN(const Settings settings, WithDefaults(options.given, offer));
  base::Random random(options.seed ? *options.seed : system::SecretSeed());
  for (int left = static_cast<int>(words.size()); left > 1; --left)
    std::swap(words[left - 1], words[random.Below(left)]);

  return GoThrough(session, {},
                   [&](ListProgress& progress) -> absl::StatusOr<std::optional<api::RemoteGame>> {
                     progress.words = static_cast<int>(words.size());
                     if (progress.number == progress.words) return std::nullopt;
                     const GivenWord& word = words[progress.number++];
                     v1::StartGameRequest request;
                     request.set_strategy(settings.strategy);
                     *request.mutable_dictionary() = rpc::RefTo(offer.dictionaries(0), dictionary);
                     request.set_misses(settings.misses);
                     request.set_phrase(word.phrase);
                     if (word.entry) *request.mutable_entry() = *word.entry;
                     request.set_label(std::string(label));
                     return api::RemoteGame::Start(session.chooser(), request);
                   });
}

absl::Status PlayMissedWords(PlaySession& session, const v1::DictionaryRef& dictionary) {
  ASSIGN_OR_RETURN(const std::vector<state::FinishedGame> games, state::ReadStats(terminal::Warn));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(session.chooser(), dictionary));
  ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(offer.dictionaries(0)));
  const std::vector<state::FinishedGame> missed = state::MissedGames(games);
  std::vector<GivenWord> playable;
  for (const state::FinishedGame& game : missed) {
    if (!words::Phrase::Read(alphabet, game.word).ok()) continue;
    playable.push_back({.phrase = game.word,
                        .entry = game.entry.clue().empty() && game.entry.spelling() == game.word
                                     ? std::nullopt
                                     : std::optional(game.entry)});
  }
  if (playable.size() < missed.size()) {
    terminal::Warn(absl::StrCat("left out ",
                                base::Counted(std::ssize(missed) - std::ssize(playable), "word"),
                                " with letters that ", base::Quote(dictionary.name()),
                                " lacks; for those, give their list with --dictionary"));
  }
  if (missed.empty() && !session.options().json)
    terminal::Say("You have no missed words to try again.");
  return PlayGivenWords(session, dictionary, std::move(playable), rpc::kPracticeLabel);
}

absl::Status PlayChallenge(PlaySession& session, const std::string& code, const std::string& name,
                           const std::string& secret) {
  v1::NextChallengeGameRequest player;
  player.set_challenge(base::Printable(code));
  player.set_name(base::AsUtf8(name));
  player.set_player_secret(base::AsUtf8(secret));
  state::GameLocation location = session.LocationOf(absl::StrCat(code, " ", name));
  location.challenge = code;
  location.name = name;
  absl::Status played = GoThrough(
      session, {"Your games are saved. To go on, run:", "  " + location.CommandToPlay()},
      [&](ListProgress& progress) -> absl::StatusOr<std::optional<api::RemoteGame>> {
        ASSIGN_OR_RETURN(const auto next, NextGameOf(player, session));
        if (!next.has_game() && progress.number == 0) {
          (session.options().json ? terminal::Warn : terminal::Say)(
              absl::StrCat(player.name(), " has played every word of this challenge."));
        }
        if (!next.has_game()) {
          state::ForgetOpenGame(location.id);
          return std::nullopt;
        }
        if (!secret.empty() && !next.claimed() && progress.number == 0)
          terminal::Warn("this name joined without a secret, so anyone can still play under it");
        state::NoteOpenGame(location);
        progress.player = name;
        progress.number = next.finished() + 1;
        progress.words = next.words();
        return api::RemoteGame(session.chooser(), next.game());
      });
  if (!base::HasReason(played, base::Reason::kUnknownGame)) return played;
  return base::Reworded(played,
                        "this game is gone: your name was removed, or the challenge was deleted");
}

}  // namespace hangman::games
