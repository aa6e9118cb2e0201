#include "chooser_service/stored_games.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "chooser_service/game_settings.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/recorded_game.h"
#include "chooser_service/request_id.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"
#include "runtime/server/metrics.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

// Whether `request` is for a move that was made already.
bool IsRepeat(const v1::GuessRequest& request, const words::Alphabet& alphabet,
              const GameRecord& record) {
  if (request.turn() > record.moves_size()) return false;
  const GameRecord::Move& made = record.moves(request.turn() - 1);
  const absl::StatusOr<words::Word> guess =
      alphabet.ReadLetters(request.has_word() ? request.word() : request.letter());
  return guess.ok() && made.whole_word() == request.has_word() &&
         made.guess() == alphabet.Spell(*guess);
}

// Takes a game back to just after its first `moves`, so that a retry gets the first answer again.
absl::StatusOr<Commit> Rewind(int moves, const GameSettings& settings, rules::Game& game,
                              GameRecord& record) {
  record.mutable_moves()->DeleteSubrange(moves, record.moves_size() - moves);
  record.clear_resigned();
  if (std::max({record.clue_turn(), record.settled_at_turn(), 1}) > moves) {
    record.clear_clue_asked();
    if (record.settled_at_turn() > 0) record.clear_word();
    record.clear_settled_at_turn();
  }
  ASSIGN_OR_RETURN(game, Replay(settings, record));
  return Commit::kNo;
}

absl::StatusOr<GameRecord::Move> MakeMove(const v1::GuessRequest& request,
                                          const strategies::Chooser& chooser, rules::Game& game,
                                          search::SearchBudget& budget) {
  const words::Alphabet& alphabet = game.position().alphabet();
  GameRecord::Move move;
  words::Places places;
  if (request.has_word()) {
    if (game.position().wrong_words().size() >= rpc::kMostWrongWords) {
      return base::Error(base::Reason::kValueOutOfRange,
                         absl::StrCat("a game takes at most ", rpc::kMostWrongWords,
                                      " wrong words; guess a letter"),
                         {{"field", "wrong_words"}, {"most", rpc::kMostWrongWords}});
    }
    ASSIGN_OR_RETURN(const words::Word word, alphabet.ReadLetters(request.word()));
    ASSIGN_OR_RETURN(places, game.GuessWord(word));
    move.set_guess(alphabet.Spell(word));
    move.set_whole_word(true);
  } else {
    ASSIGN_OR_RETURN(const words::Letter letter, alphabet.ReadLetter(request.letter()));
    ASSIGN_OR_RETURN(const strategies::Answer kept,
                     strategies::AnswerGuess(chooser, game, letter, budget));
    places = kept.places;
    move.set_limit_reached(kept.limit_reached);
    move.set_guess(alphabet.Spell(letter));
  }
  move.set_places(places.bits());
  return move;
}

void KeepRequested(const v1::StartGameRequest& request, GameRecord& record) {
  record.set_label(request.label());
  record.set_shortest(request.choices().shortest());
  record.set_longest(request.choices().longest());
  record.set_show_count(request.choices().show_count());
  if (request.has_entry()) *record.mutable_details() = DetailsOf(request.entry());
}

}  // namespace

absl::Status ChallengeClosed() {
  return base::Error(base::Reason::kChallengeClosed, "this challenge is closed");
}

template <typename Change>
absl::StatusOr<v1::Game> StoredGames::Update(const std::string& id, Change change) {
  // Losing the race to write means that another call made a move. The next try then finds
  // the game at a later turn, so this does not loop for long.
  while (true) {
    ASSIGN_OR_RETURN(const store::StoredGame stored, store_->Load(id));
    ASSIGN_OR_RETURN(GameRecord record, RecordFrom<GameRecord>(id, stored.record, "game"));
    ASSIGN_OR_RETURN(const GameSettings settings, SettingsOf(catalog_, record));
    absl::StatusOr<rules::Game> game = Replay(settings, record);
    if (!game.ok()) return DamagedRecord();

    ASSIGN_OR_RETURN(const Commit commit, change(settings, *game, record));
    if (commit == Commit::kYes) {
      const rules::Outcome outcome = game->position().outcome();
      const absl::Status status =
          store_->Replace(id, stored.revision, BytesOf(id, record),
                          outcome == rules::Outcome::kPlaying, record.keep_until());
      if (absl::IsAborted(status)) continue;
      RETURN_IF_ERROR(status);
      const char* defeat = record.resigned() ? "resigned" : "lost";
      if (outcome != rules::Outcome::kPlaying) {
        server::CountGame(settings.chooser.name, outcome == rules::Outcome::kWon ? "won" : defeat);
      }
    }
    return Show(id, settings, *game, record);
  }
}

absl::StatusOr<v1::Game> StoredGames::Start(v1::StartGameRequest request,
                                            const base::Cancelled& cancelled) {
  ASSIGN_OR_RETURN(const std::string id, SecretFor(request));
  ASSIGN_OR_RETURN(const GameSettings settings,
                   GameSettings::Find(catalog_, request.strategy(), rpc::ListToPlay(request)));
  if (request.daily() && settings.chooser.name != strategies::kDefaultChooser)
    return absl::InvalidArgumentError("the daily word takes no other strategy");
  if (rpc::NeedsDeal(request))
    RETURN_IF_ERROR(rpc::FillInDeal(rpc::InfoOf(*settings.list), clock_(), request));
  ASSIGN_OR_RETURN(const rpc::GameStart start, rpc::GameStart::Read(request, *settings.list));
  const words::Phrase& given = start.given;
  const uint64_t seed = request.has_seed() ? request.seed() : system::SecretSeed();
  ASSIGN_OR_RETURN(const rules::Game game, Search(cancelled, [&](search::SearchBudget& budget) {
                     return settings.Deal(solutions_.Of(*settings.list), start.opening,
                                          given.letters, seed, budget);
                   }));

  GameRecord record;
  record.set_strategy(request.strategy().empty() ? std::string(settings.chooser.name)
                                                 : request.strategy());
  record.set_dictionary_name(settings.list->name);
  record.set_dictionary_fingerprint(settings.list->fingerprint);
  record.set_dictionary_category(settings.list->category);
  record.set_length(start.opening.length());
  record.set_misses(start.opening.misses_left());
  if (const std::optional<words::Word>& word = game.dealt_word()) {
    record.set_word(settings.alphabet().Spell(*word));
  } else {
    record.set_clue_seed(base::Random::At(~seed, 0));
  }
  if (settings.chooser.honesty == strategies::Honesty::kHonest) record.set_salt(system::SecretId());
  if (given.spelling != given.letters || settings.list->dictionary.has_spellings())
    record.set_spelling(given.spelling);
  KeepRequested(request, record);
  record.set_origin(given.letters.empty() ? v1::WORD_ORIGIN_DEALT : v1::WORD_ORIGIN_GIVEN);
  const absl::Status created = store_->Create(id, BytesOf(id, record));
  if (absl::IsAlreadyExists(created)) return Update(id, std::bind_front(Rewind, 0));
  RETURN_IF_ERROR(created);
  return Show(id, settings, game, record);
}

absl::StatusOr<v1::Game> StoredGames::Get(const std::string& id) {
  return Update(id, [](const GameSettings&, rules::Game&, GameRecord&) -> absl::StatusOr<Commit> {
    return Commit::kNo;
  });
}

absl::StatusOr<v1::Game> StoredGames::Guess(const v1::GuessRequest& request,
                                            const base::Cancelled& cancelled) {
  if (request.turn() < 1) {
    return absl::InvalidArgumentError("a guess must name its turn; the first is 1");
  }
  return Update(request.game_id(),
                [&](const GameSettings& settings, rules::Game& game,
                    GameRecord& record) -> absl::StatusOr<Commit> {
                  if (IsRepeat(request, game.position().alphabet(), record))
                    return Rewind(request.turn(), settings, game, record);
                  if (record.closed()) return ChallengeClosed();
                  RETURN_IF_ERROR(game.position().CheckPlaying());
                  if (request.turn() != record.moves_size() + 1) {
                    return base::Error(base::Reason::kWrongTurn,
                                       absl::StrCat("the game is at turn ", record.moves_size() + 1,
                                                    ", not ", request.turn(), "; read it again"),
                                       {{"turn", record.moves_size() + 1}});
                  }
                  ASSIGN_OR_RETURN(*record.add_moves(),
                                   Search(cancelled, [&](search::SearchBudget& budget) {
                                     return MakeMove(request, settings.chooser, game, budget);
                                   }));
                  return Commit::kYes;
                });
}

absl::StatusOr<v1::Game> StoredGames::Clue(const std::string& id) {
  return Update(
      id,
      [](const GameSettings& settings, rules::Game& game,
         GameRecord& record) -> absl::StatusOr<Commit> {
        if (record.clue_asked() || game.position().outcome() != rules::Outcome::kPlaying)
          return Commit::kNo;
        record.set_clue_asked(true);
        record.set_clue_turn(record.moves_size() + 1);
        if (const std::optional<words::Word> word = game.SettleForClue(record.clue_seed())) {
          record.set_word(settings.alphabet().Spell(*word));
          record.set_settled_at_turn(record.clue_turn());
        }
        return Commit::kYes;
      });
}

absl::StatusOr<v1::Game> StoredGames::Resign(const std::string& id) {
  return Update(
      id, [](const GameSettings&, rules::Game& game, GameRecord& record) -> absl::StatusOr<Commit> {
        if (record.resigned()) return Commit::kNo;
        if (record.closed()) return ChallengeClosed();
        RETURN_IF_ERROR(game.Resign());
        record.set_resigned(true);
        return Commit::kYes;
      });
}

absl::Status StoredGames::SetClosed(const std::string& id, bool closed) {
  const auto mark = [&](const GameSettings&, rules::Game& game,
                        GameRecord& record) -> absl::StatusOr<Commit> {
    if (record.closed() == closed || game.position().outcome() != rules::Outcome::kPlaying)
      return Commit::kNo;
    record.set_closed(closed);
    return Commit::kYes;
  };
  return Update(id, mark).status();
}

}  // namespace hangman::chooser_service
