#include "chooser_service/recorded_game.h"

#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "chooser_service/challenge_words.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/board.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/entries.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"

namespace hangman::chooser_service {
namespace {

v1::Move ShowMove(const GameRecord::Move& move) {
  v1::Move shown;
  *(move.whole_word() ? shown.mutable_word() : shown.mutable_letter()) = move.guess();
  for (const int place : words::Places(move.places())) shown.add_places(place);
  shown.set_limit_reached(move.limit_reached());
  return shown;
}

// It leaves the weights open: they play no part once the word is dealt.
v1::DictionaryRef ListOf(const GameRecord& record) {
  v1::DictionaryRef list = rpc::MakeRef(record.dictionary_name(), record.dictionary_fingerprint());
  list.set_category(record.dictionary_category());
  return list;
}

// Empty if the list lacks the word.
v1::Entry ListedEntry(const words::Dictionary& dictionary, const words::Word& word,
                      const GameRecord& record) {
  const auto id = dictionary.Find(word);
  // The same letters may have been given as another phrase.
  if (!id || (!record.spelling().empty() && record.spelling() != dictionary.Spelling(word)))
    return {};
  return rpc::WriteEntry(dictionary.EntryOf(record.length(), *id));
}

}  // namespace

storage::WordDetails DetailsOf(const v1::Entry& entry) {
  storage::WordDetails details;
  details.set_written(entry.spelling());
  details.set_clue(entry.clue());
  details.set_category(entry.category());
  return details;
}

v1::Entry EntryFrom(const storage::WordDetails& details) {
  return rpc::WriteEntry(
      {.written = details.written(), .clue = details.clue(), .category = details.category()});
}

absl::Status DamagedRecord() {
  return base::Error(base::Reason::kDamagedRecord, "the game's record is damaged");
}

std::string LettersUsedIn(const GameRecord& record) {
  std::string letters = record.word();
  for (const GameRecord::Move& move : record.moves()) letters += move.guess();
  return letters;
}

absl::StatusOr<rules::Position> ReplayMoves(const words::Alphabet& alphabet,
                                            const GameRecord& record) {
  ASSIGN_OR_RETURN(rules::Position position,
                   rules::Position::Opening(alphabet, record.length(), record.misses()));
  for (const GameRecord::Move& move : record.moves()) {
    RETURN_IF_ERROR(rpc::ReplayMove(ShowMove(move), position));
  }
  if (record.resigned()) position.RecordResignation();
  return position;
}

absl::StatusOr<rules::Game> Replay(const GameSettings& settings, const GameRecord& record) {
  ASSIGN_OR_RETURN(rules::Position position, ReplayMoves(settings.alphabet(), record));
  std::optional<words::Word> word;
  if (!record.word().empty()) {
    ASSIGN_OR_RETURN(word, settings.alphabet().ReadLetters(record.word()));
  } else if (settings.chooser.keep == nullptr) {
    return DamagedRecord();
  }
  return rules::Game::At(settings.list->dictionary, std::move(position), std::move(word));
}

absl::StatusOr<GameSettings> SettingsOf(const word_files::Catalog& catalog,
                                        const GameRecord& record) {
  if (IsOfChallenge(record)) return SettingsOfChallengeGame(catalog, record);
  absl::StatusOr<GameSettings> settings =
      GameSettings::Find(catalog, record.strategy(), ListOf(record));
  if (!absl::IsNotFound(settings.status())) return settings;
  return base::Error(base::Reason::kDictionaryGone,
                     absl::StrCat("this game's word list, ", base::Quote(record.dictionary_name()),
                                  ", has changed or is not loaded"),
                     {{"dictionary", record.dictionary_name()}});
}

v1::Game Show(const std::string& id, const GameSettings& settings, const rules::Game& game,
              const GameRecord& record) {
  const bool over = game.position().outcome() != rules::Outcome::kPlaying;
  const words::Word word = over ? game.FinalWord() : game.dealt_word().value_or(words::Word());
  rpc::GameFacts facts = {
      .id = id,
      .strategy = record.strategy(),
      .dictionary = IsOfChallenge(record) ? rpc::RefTo(*settings.list) : ListOf(record),
      .origin = static_cast<v1::WordOrigin>(record.origin()),
      .misses_allowed = record.misses(),
      .label = record.label(),
      .resigned = record.resigned(),
      .candidates = game.candidates().size(),
      .word = settings.alphabet().Spell(word),
      .salt = record.salt(),
      .cheated = !game.dealt_word() || record.settled_at_turn() > 0,
      .settled_at_turn = record.settled_at_turn()};
  facts.dictionary.set_weights_fingerprint(settings.list->weights_fingerprint);
  for (const GameRecord::Move& move : record.moves()) *facts.moves.Add() = ShowMove(move);
  if (const auto played_as = settings.chooser.played_as)
    facts.played_as = std::string(played_as(!facts.cheated));

  const words::Dictionary& dictionary = settings.list->dictionary;
  // A challenge's list may have gained spellings since its game began.
  if (!record.spelling().empty() || (dictionary.has_spellings() && !IsOfChallenge(record))) {
    facts.spelling = record.spelling().empty() ? dictionary.Spelling(word) : record.spelling();
    // One word's accents would show whether a chooser that may be cheating has a word.
    const bool bound = settings.chooser.honesty == strategies::Honesty::kHonest || over;
    facts.shown = bound ? rules::ShowBoard(game.position(), facts.spelling)
                        : rules::ShowCommonBoard(dictionary, game);
  }
  const v1::Entry listed = ListedEntry(dictionary, word, record);
  facts.entry = record.has_details() ? EntryFrom(record.details()) : listed;
  // One word's category or clue would show whether a chooser that may be cheating has a word.
  const bool honest = settings.chooser.honesty == strategies::Honesty::kHonest;
  facts.category = honest ? facts.entry.category() : record.dictionary_category();
  facts.offers_clue =
      honest ? !facts.entry.clue().empty() : dictionary.HasClues(game.position().length());
  // Someone who gave the word may have put it in another category than the list does.
  if (record.dictionary_category().empty() &&
      base::Fold(facts.category) == base::Fold(listed.category()))
    facts.hint_category = facts.category;
  facts.clue_asked = record.clue_asked();
  facts.choices.set_shortest(record.shortest());
  facts.choices.set_longest(record.longest());
  facts.choices.set_show_count(record.show_count());
  return rpc::WriteGame(std::move(facts), game.position());
}

}  // namespace hangman::chooser_service
