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
#include "engine/words/phrase.h"
#include "runtime/digest.h"
#include "runtime/entropy.h"
#include "runtime/metrics.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

using storage::GameRecord;

constexpr int kRecordVersion = 1;
constexpr size_t kLongestLabel = 64;

// Whether a call changed the record in a way that must be stored.
enum class Commit : uint8_t { kNo, kYes };

v1::Move ShowMove(const GameRecord::Move& move) {
  v1::Move shown;
  *(move.whole_word() ? shown.mutable_word() : shown.mutable_letter()) = move.guess();
  for (const int place : Places(move.places())) shown.add_places(place);
  shown.set_limit_reached(move.limit_reached());
  return shown;
}

absl::Status DamagedRecord() { return absl::DataLossError("the game's record is damaged"); }

// The answers are taken from the record: the strategy is never asked about a move twice.
absl::StatusOr<Game> Replay(const GameSettings& settings, const GameRecord& record) {
  ASSIGN_OR_RETURN(Position position,
                   Position::Opening(settings.alphabet(), record.length(), record.misses()));
  for (const GameRecord::Move& move : record.moves()) {
    RETURN_IF_ERROR(ReplayMove(ShowMove(move), position));
  }
  if (record.resigned()) position.RecordResignation();
  std::optional<Word> word;
  if (!record.word().empty()) {
    ASSIGN_OR_RETURN(word, settings.alphabet().ReadLetters(record.word()));
  } else if (settings.chooser.keep == nullptr) {
    return DamagedRecord();
  }
  return Game::At(settings.list->dictionary, std::move(position), std::move(word));
}

absl::StatusOr<GameSettings> SettingsOf(const Catalog& catalog, const GameRecord& record) {
  if (record.version() > kRecordVersion) {
    return absl::FailedPreconditionError("a newer release stored this game; upgrade hangman");
  }
  v1::DictionaryRef ref;
  ref.set_name(record.dictionary_name());
  ref.set_fingerprint(record.dictionary_fingerprint());
  absl::StatusOr<GameSettings> settings = GameSettings::Find(catalog, record.strategy(), ref);
  if (!absl::IsNotFound(settings.status())) return settings;
  return absl::FailedPreconditionError(
      absl::StrCat("this game's word list, ", Quote(record.dictionary_name()),
                   ", has changed or is not loaded; give the same list with --dictionary"));
}

// These three are the only way out for what a record holds, and so they guard the word.

void AddSpelling(const GameSettings& settings, const GameRecord& record, const Game& game,
                 v1::Game& shown) {
  const Dictionary& dictionary = settings.list->dictionary;
  if (record.spelling().empty() && !dictionary.has_spellings()) return;
  const bool over = shown.status() != v1::GAME_STATUS_PLAYING;
  if (!over && settings.chooser.honesty != Honesty::kHonest) {
    shown.set_shown(ShowCommonBoard(dictionary, game));
    return;
  }
  const std::string spelling =
      record.spelling().empty() ? dictionary.Spelling(game.FinalWord()) : record.spelling();
  shown.set_shown(ShowBoard(game.position(), spelling));
  if (over) shown.set_spelling(spelling);
}

void AddCommitment(const GameRecord& record, v1::Game& shown) {
  if (record.salt().empty()) return;
  shown.set_commitment(Commitment(record.salt(), record.word()));
  if (shown.status() != v1::GAME_STATUS_PLAYING) shown.set_salt(record.salt());
}

absl::StatusOr<v1::Game> Show(const std::string& id, const GameSettings& settings,
                              const GameRecord& record) {
  ASSIGN_OR_RETURN(const Game game, Replay(settings, record));
  v1::Game shown;
  shown.set_id(id);
  shown.set_strategy(record.strategy());
  shown.mutable_dictionary()->set_name(record.dictionary_name());
  shown.mutable_dictionary()->set_fingerprint(record.dictionary_fingerprint());
  shown.set_misses_allowed(record.misses());
  WritePosition(game.position(), shown.mutable_position());
  shown.set_status(ToWire(game.position().outcome()));
  for (const GameRecord::Move& move : record.moves()) *shown.add_moves() = ShowMove(move);
  shown.set_turn(record.moves_size() + 1);
  shown.set_candidates(game.candidates().size());
  if (shown.status() != v1::GAME_STATUS_PLAYING) {
    shown.set_word(settings.alphabet().Spell(game.FinalWord()));
    if (const auto played_as = settings.chooser.played_as) {
      shown.set_played_as(std::string(played_as(game.dealt_word().has_value())));
    }
    shown.set_cheated(!game.dealt_word());
  }
  shown.set_resigned(record.resigned());
  shown.set_label(record.label());
  AddSpelling(settings, record, game, shown);
  AddCommitment(record, shown);
  return shown;
}

// Takes `record` back to just after the move of `request`, if that move was made already.
bool RewindToRepeat(const v1::GuessRequest& request, const Alphabet& alphabet, GameRecord& record) {
  const int turn = request.turn();
  if (turn > record.moves_size()) return false;
  const GameRecord::Move& made = record.moves(turn - 1);
  const absl::StatusOr<Word> guess =
      alphabet.ReadLetters(request.has_word() ? request.word() : request.letter());
  if (!guess.ok() || made.whole_word() != request.has_word() ||
      made.guess() != alphabet.Spell(*guess)) {
    return false;
  }
  record.mutable_moves()->DeleteSubrange(turn, record.moves_size() - turn);
  record.clear_resigned();
  return true;
}

absl::StatusOr<GameRecord::Move> MakeMove(const v1::GuessRequest& request, const Chooser& chooser,
                                          Game& game, SearchBudget& budget) {
  const Alphabet& alphabet = game.position().alphabet();
  GameRecord::Move move;
  Places places;
  if (request.has_word()) {
    if (game.position().wrong_words().size() >= kMostWrongWords) {
      return absl::InvalidArgumentError(
          absl::StrCat("a game takes at most ", kMostWrongWords, " wrong words; guess a letter"));
    }
    ASSIGN_OR_RETURN(const Word word, alphabet.ReadLetters(request.word()));
    ASSIGN_OR_RETURN(places, game.GuessWord(word));
    move.set_guess(alphabet.Spell(word));
    move.set_whole_word(true);
  } else {
    ASSIGN_OR_RETURN(const Letter letter, alphabet.ReadLetter(request.letter()));
    ASSIGN_OR_RETURN(const Answer kept, AnswerGuess(chooser, game, letter, budget));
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
  // A lost race means that another call made a move, so the next round sees a later turn and ends.
  while (true) {
    ASSIGN_OR_RETURN(const StoredGame stored, store_->Load(id));
    GameRecord record;
    if (!record.ParseFromString(stored.record) || record.version() < 1) return DamagedRecord();
    ASSIGN_OR_RETURN(const GameSettings settings, SettingsOf(catalog_, record));
    absl::StatusOr<Game> game = Replay(settings, record);
    if (!game.ok()) return DamagedRecord();

    ASSIGN_OR_RETURN(const Commit commit, change(settings.chooser, *game, record));
    if (commit == Commit::kYes) {
      const Outcome outcome = game->position().outcome();
      const absl::Status status = store_->Replace(id, stored.revision, record.SerializeAsString(),
                                                  outcome == Outcome::kPlaying);
      if (absl::IsAborted(status)) continue;
      RETURN_IF_ERROR(status);
      const char* defeat = record.resigned() ? "resigned" : "lost";
      if (outcome != Outcome::kPlaying) {
        CountGame(settings.chooser.name, outcome == Outcome::kWon ? "won" : defeat);
      }
    }
    return Show(id, settings, record);
  }
}

absl::StatusOr<v1::Game> StoredGames::Start(const v1::StartGameRequest& request,
                                            SearchBudget& budget) {
  ASSIGN_OR_RETURN(const GameSettings settings,
                   GameSettings::Find(catalog_, request.strategy(), request.dictionary()));
  if (request.label().size() > kLongestLabel) {
    return absl::InvalidArgumentError(
        absl::StrCat("a label has at most ", kLongestLabel, " bytes"));
  }
  Phrase given = {.letters = request.word()};
  if (!request.phrase().empty()) {
    if (!request.word().empty())
      return absl::InvalidArgumentError("give a word or a phrase, not both");
    ASSIGN_OR_RETURN(given, Phrase::Read(settings.alphabet(), request.phrase()));
  }
  const int length = request.length() == 0
                         ? static_cast<int>(settings.alphabet().Fold(given.letters).size())
                         : request.length();
  if (given.letters.empty() && (length < 1 || length > kMaxLength)) {
    return NoWordsError(absl::StrCat(length), settings.list->name,
                        settings.list->dictionary.lengths());
  }
  const int misses = request.has_misses() ? request.misses() : kDefaultMisses;
  ASSIGN_OR_RETURN(Position opening, Position::Opening(settings.alphabet(), length, misses));
  ASSIGN_OR_RETURN(const Game game,
                   settings.Deal(std::move(opening), given.letters,
                                 request.has_seed() ? request.seed() : SecretSeed(), budget));

  GameRecord record;
  record.set_version(kRecordVersion);
  record.set_strategy(request.strategy().empty() ? std::string(settings.chooser.name)
                                                 : request.strategy());
  record.set_dictionary_name(settings.list->name);
  record.set_dictionary_fingerprint(settings.list->fingerprint);
  record.set_length(length);
  record.set_misses(misses);
  if (const std::optional<Word>& word = game.dealt_word()) {
    record.set_word(settings.alphabet().Spell(*word));
  }
  if (settings.chooser.honesty == Honesty::kHonest) record.set_salt(SecretId());
  if (given.spelling != given.letters || settings.list->dictionary.has_spellings())
    record.set_spelling(given.spelling);
  record.set_label(request.label());
  const std::string id = SecretId();
  RETURN_IF_ERROR(store_->Create(id, record.SerializeAsString()));
  return Show(id, settings, record);
}

absl::StatusOr<v1::Game> StoredGames::Get(const std::string& id) {
  return Update(
      id, [](const Chooser&, Game&, GameRecord&) -> absl::StatusOr<Commit> { return Commit::kNo; });
}

absl::StatusOr<v1::Game> StoredGames::Guess(const v1::GuessRequest& request, SearchBudget& budget) {
  if (request.turn() < 1) {
    return absl::InvalidArgumentError("a guess must name its turn; the first is 1");
  }
  return Update(
      request.game_id(),
      [&](const Chooser& chooser, Game& game, GameRecord& record) -> absl::StatusOr<Commit> {
        if (RewindToRepeat(request, game.position().alphabet(), record)) return Commit::kNo;
        RETURN_IF_ERROR(game.position().CheckPlaying());
        if (request.turn() != record.moves_size() + 1) {
          return absl::AbortedError(absl::StrCat("the game is at turn ", record.moves_size() + 1,
                                                 ", not ", request.turn(), "; read it again"));
        }
        ASSIGN_OR_RETURN(*record.add_moves(), MakeMove(request, chooser, game, budget));
        return Commit::kYes;
      });
}

absl::StatusOr<v1::Game> StoredGames::Resign(const std::string& id) {
  return Update(id, [](const Chooser&, Game& game, GameRecord& record) -> absl::StatusOr<Commit> {
    if (record.resigned()) return Commit::kNo;
    RETURN_IF_ERROR(game.Resign());
    record.set_resigned(true);
    return Commit::kYes;
  });
}

}  // namespace hangman
