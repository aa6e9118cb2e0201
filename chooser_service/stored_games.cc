#include "chooser_service/stored_games.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "chooser_service/game_settings.h"
#include "chooser_service/record_bytes.h"
#include "chooser_service/recorded_game.h"
#include "chooser_service/request_id.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"
#include "runtime/server/metrics.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

// Whether a call changed the record in a way that must be stored.
enum class Commit : uint8_t { kNo, kYes };

// Takes `record` back to just after the move of `request`, if that move was made already.
bool RewindToRepeat(const v1::GuessRequest& request, const words::Alphabet& alphabet,
                    GameRecord& record) {
  const int turn = request.turn();
  if (turn > record.moves_size()) return false;
  const GameRecord::Move& made = record.moves(turn - 1);
  const absl::StatusOr<words::Word> guess =
      alphabet.ReadLetters(request.has_word() ? request.word() : request.letter());
  if (!guess.ok() || made.whole_word() != request.has_word() ||
      made.guess() != alphabet.Spell(*guess)) {
    return false;
  }
  record.mutable_moves()->DeleteSubrange(turn, record.moves_size() - turn);
  record.clear_resigned();
  return true;
}

absl::StatusOr<Commit> RewindToStart(const GameSettings& settings, rules::Game& game,
                                     GameRecord& record) {
  record.clear_moves();
  record.clear_resigned();
  record.clear_clue_asked();
  if (record.settled_at_turn() > 0) record.clear_word();
  record.clear_settled_at_turn();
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

// A cheat has no word to give the clue of, so it settles on one. Every candidate is as likely, with
// a clue or without, just as the word of `random` would be. So the answer does not tell the two
// apart.
void SettleForClue(const words::Dictionary& dictionary, const rules::Game& game,
                   GameRecord& record) {
  const std::vector<words::WordId> ids = game.candidates().words().ids();
  const auto has_clue = [&](words::WordId id) {
    return !dictionary.EntryOf(record.length(), id).clue.empty();
  };
  if (std::ranges::none_of(ids, has_clue)) return;
  const words::WordId id =
      ids[base::Random(record.clue_seed()).Below(static_cast<int>(ids.size()))];
  record.set_word(dictionary.EntryOf(record.length(), id).word);
  record.set_settled_at_turn(record.moves_size() + 1);
}

void KeepRequested(const v1::StartGameRequest& request, GameRecord& record) {
  record.set_label(request.label());
  record.set_shortest(request.choices().shortest());
  record.set_longest(request.choices().longest());
  record.set_show_count(request.choices().show_count());
  if (request.has_entry()) *record.mutable_details() = DetailsOf(request.entry());
}

}  // namespace

template <typename Change>
absl::StatusOr<v1::Game> StoredGames::Update(const std::string& id, Change change) {
  // Losing the race to write means that another call made a move. The next try then finds
  // the game at a later turn, so this does not loop for long.
  if (absl::StrContains(id, ':'))
    return absl::NotFoundError("no game has the id " + base::Quote(id));  // A challenge may.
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

absl::StatusOr<v1::Game> StoredGames::Start(const v1::StartGameRequest& request,
                                            const base::Cancelled& cancelled,
                                            const Keeping& keeping) {
  ASSIGN_OR_RETURN(const std::string id, keeping.id.empty() ? SecretFor(request) : keeping.id);
  ASSIGN_OR_RETURN(const GameSettings settings,
                   GameSettings::Find(catalog_, request.strategy(), request.dictionary()));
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
  record.set_keep_until(keeping.until);
  const absl::Status created = store_->Create(id, BytesOf(id, record), keeping.until);
  if (absl::IsAlreadyExists(created) && keeping.id.empty()) return Update(id, RewindToStart);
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
                  if (RewindToRepeat(request, game.position().alphabet(), record)) {
                    ASSIGN_OR_RETURN(game, Replay(settings, record));
                    return Commit::kNo;
                  }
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
  return Update(id,
                [](const GameSettings& settings, rules::Game& game,
                   GameRecord& record) -> absl::StatusOr<Commit> {
                  if (record.clue_asked() || game.position().outcome() != rules::Outcome::kPlaying)
                    return Commit::kNo;
                  record.set_clue_asked(true);
                  if (game.dealt_word()) return Commit::kYes;
                  SettleForClue(settings.list->dictionary, game, record);
                  ASSIGN_OR_RETURN(game, Replay(settings, record));
                  return Commit::kYes;
                });
}

absl::StatusOr<v1::Game> StoredGames::Resign(const std::string& id) {
  return Update(
      id, [](const GameSettings&, rules::Game& game, GameRecord& record) -> absl::StatusOr<Commit> {
        if (record.resigned()) return Commit::kNo;
        RETURN_IF_ERROR(game.Resign());
        record.set_resigned(true);
        return Commit::kYes;
      });
}

}  // namespace hangman::chooser_service
