#include "chooser_service/stored_games.h"

#include <cstdint>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "chooser_service/game_record.pb.h"
#include "chooser_service/game_settings.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/board.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"
#include "runtime/server/metrics.h"
#include "runtime/system/entropy.h"

namespace hangman::chooser_service {
namespace {

using storage::GameRecord;

constexpr int kRecordVersion = 1;

// Whether a call changed the record in a way that must be stored.
enum class Commit : uint8_t { kNo, kYes };

v1::Move ShowMove(const GameRecord::Move& move) {
  v1::Move shown;
  *(move.whole_word() ? shown.mutable_word() : shown.mutable_letter()) = move.guess();
  for (const int place : words::Places(move.places())) shown.add_places(place);
  shown.set_limit_reached(move.limit_reached());
  return shown;
}

absl::Status DamagedRecord() { return absl::DataLossError("the game's record is damaged"); }

// The answers are taken from the record: the strategy is never asked about a move twice.
absl::StatusOr<rules::Game> Replay(const GameSettings& settings, const GameRecord& record) {
  ASSIGN_OR_RETURN(rules::Position position,
                   rules::Position::Opening(settings.alphabet(), record.length(), record.misses()));
  for (const GameRecord::Move& move : record.moves()) {
    RETURN_IF_ERROR(rpc::ReplayMove(ShowMove(move), position));
  }
  if (record.resigned()) position.RecordResignation();
  std::optional<words::Word> word;
  if (!record.word().empty()) {
    ASSIGN_OR_RETURN(word, settings.alphabet().ReadLetters(record.word()));
  } else if (settings.chooser.keep == nullptr) {
    return DamagedRecord();
  }
  return rules::Game::At(settings.list->dictionary, std::move(position), std::move(word));
}

// It leaves the weights open: they play no part once the word is dealt.
v1::DictionaryRef ListOf(const GameRecord& record) {
  return rpc::MakeRef(record.dictionary_name(), record.dictionary_fingerprint());
}

absl::StatusOr<GameSettings> SettingsOf(const word_files::Catalog& catalog,
                                        const GameRecord& record) {
  if (record.version() > kRecordVersion) {
    return absl::FailedPreconditionError("a newer release stored this game; upgrade hangman");
  }
  absl::StatusOr<GameSettings> settings =
      GameSettings::Find(catalog, record.strategy(), ListOf(record));
  if (!absl::IsNotFound(settings.status())) return settings;
  return absl::FailedPreconditionError(
      absl::StrCat("this game's word list, ", base::Quote(record.dictionary_name()),
                   ", has changed or is not loaded; give the same list with --dictionary"));
}

absl::StatusOr<v1::Game> Show(const std::string& id, const GameSettings& settings,
                              const GameRecord& record) {
  ASSIGN_OR_RETURN(const rules::Game game, Replay(settings, record));
  const bool over = game.position().outcome() != rules::Outcome::kPlaying;
  const words::Word word = over ? game.FinalWord() : game.dealt_word().value_or(words::Word());
  rpc::GameFacts facts = {.id = id,
                          .strategy = record.strategy(),
                          .dictionary = ListOf(record),
                          .misses_allowed = record.misses(),
                          .label = record.label(),
                          .resigned = record.resigned(),
                          .candidates = game.candidates().size(),
                          .word = settings.alphabet().Spell(word),
                          .salt = record.salt(),
                          .cheated = !game.dealt_word()};
  facts.dictionary.set_weights_fingerprint(settings.list->weights_fingerprint);
  for (const GameRecord::Move& move : record.moves()) *facts.moves.Add() = ShowMove(move);
  if (const auto played_as = settings.chooser.played_as)
    facts.played_as = std::string(played_as(!facts.cheated));

  const words::Dictionary& dictionary = settings.list->dictionary;
  if (!record.spelling().empty() || dictionary.has_spellings()) {
    facts.spelling = record.spelling().empty() ? dictionary.Spelling(word) : record.spelling();
    // One word's accents would show whether a chooser that may be cheating has a word.
    const bool bound = settings.chooser.honesty == strategies::Honesty::kHonest || over;
    facts.shown = bound ? rules::ShowBoard(game.position(), facts.spelling)
                        : rules::ShowCommonBoard(dictionary, game);
  }
  return rpc::WriteGame(std::move(facts), game.position());
}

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

absl::StatusOr<GameRecord::Move> MakeMove(const v1::GuessRequest& request,
                                          const strategies::Chooser& chooser, rules::Game& game,
                                          search::SearchBudget& budget) {
  const words::Alphabet& alphabet = game.position().alphabet();
  GameRecord::Move move;
  words::Places places;
  if (request.has_word()) {
    if (game.position().wrong_words().size() >= rpc::kMostWrongWords) {
      return absl::InvalidArgumentError(absl::StrCat("a game takes at most ", rpc::kMostWrongWords,
                                                     " wrong words; guess a letter"));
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

}  // namespace

template <typename Change>
absl::StatusOr<v1::Game> StoredGames::Update(const std::string& id, Change change) {
  // Losing the race to write means that another call made a move. The next try then finds
  // the game at a later turn, so this does not loop for long.
  while (true) {
    ASSIGN_OR_RETURN(const store::StoredGame stored, store_->Load(id));
    GameRecord record;
    if (!record.ParseFromString(stored.record) || record.version() < 1) return DamagedRecord();
    ASSIGN_OR_RETURN(const GameSettings settings, SettingsOf(catalog_, record));
    absl::StatusOr<rules::Game> game = Replay(settings, record);
    if (!game.ok()) return DamagedRecord();

    ASSIGN_OR_RETURN(const Commit commit, change(settings.chooser, *game, record));
    if (commit == Commit::kYes) {
      const rules::Outcome outcome = game->position().outcome();
      const absl::Status status = store_->Replace(id, stored.revision, record.SerializeAsString(),
                                                  outcome == rules::Outcome::kPlaying);
      if (absl::IsAborted(status)) continue;
      RETURN_IF_ERROR(status);
      const char* defeat = record.resigned() ? "resigned" : "lost";
      if (outcome != rules::Outcome::kPlaying) {
        server::CountGame(settings.chooser.name, outcome == rules::Outcome::kWon ? "won" : defeat);
      }
    }
    return Show(id, settings, record);
  }
}

absl::StatusOr<v1::Game> StoredGames::Start(const v1::StartGameRequest& request,
                                            const base::Cancelled& cancelled) {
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
  record.set_version(kRecordVersion);
  record.set_strategy(request.strategy().empty() ? std::string(settings.chooser.name)
                                                 : request.strategy());
  record.set_dictionary_name(settings.list->name);
  record.set_dictionary_fingerprint(settings.list->fingerprint);
  record.set_length(start.opening.length());
  record.set_misses(start.opening.misses_left());
  if (const std::optional<words::Word>& word = game.dealt_word()) {
    record.set_word(settings.alphabet().Spell(*word));
  }
  if (settings.chooser.honesty == strategies::Honesty::kHonest) record.set_salt(system::SecretId());
  if (given.spelling != given.letters || settings.list->dictionary.has_spellings())
    record.set_spelling(given.spelling);
  record.set_label(request.label());
  const std::string id = system::SecretId();
  RETURN_IF_ERROR(store_->Create(id, record.SerializeAsString()));
  return Show(id, settings, record);
}

absl::StatusOr<v1::Game> StoredGames::Get(const std::string& id) {
  return Update(
      id, [](const strategies::Chooser&, rules::Game&, GameRecord&) -> absl::StatusOr<Commit> {
        return Commit::kNo;
      });
}

absl::StatusOr<v1::Game> StoredGames::Guess(const v1::GuessRequest& request,
                                            const base::Cancelled& cancelled) {
  if (request.turn() < 1) {
    return absl::InvalidArgumentError("a guess must name its turn; the first is 1");
  }
  return Update(
      request.game_id(),
      [&](const strategies::Chooser& chooser, rules::Game& game,
          GameRecord& record) -> absl::StatusOr<Commit> {
        if (RewindToRepeat(request, game.position().alphabet(), record)) return Commit::kNo;
        RETURN_IF_ERROR(game.position().CheckPlaying());
        if (request.turn() != record.moves_size() + 1) {
          return absl::AbortedError(absl::StrCat("the game is at turn ", record.moves_size() + 1,
                                                 ", not ", request.turn(), "; read it again"));
        }
        ASSIGN_OR_RETURN(*record.add_moves(), Search(cancelled, [&](search::SearchBudget& budget) {
          return MakeMove(request, chooser, game, budget);
        }));
        return Commit::kYes;
      });
}

absl::StatusOr<v1::Game> StoredGames::Resign(const std::string& id) {
  return Update(id,
                [](const strategies::Chooser&, rules::Game& game,
                   GameRecord& record) -> absl::StatusOr<Commit> {
                  if (record.resigned()) return Commit::kNo;
                  RETURN_IF_ERROR(game.Resign());
                  record.set_resigned(true);
                  return Commit::kYes;
                });
}

}  // namespace hangman::chooser_service
