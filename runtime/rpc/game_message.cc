#include "runtime/rpc/game_message.h"

#include "absl/strings/strip.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/rules/deal.h"
#include "engine/words/offensive.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/labels.h"
#include "runtime/system/digest.h"
#include "runtime/system/entropy.h"

namespace hangman::rpc {
namespace {

v1::WordOrigin OriginByLabel(absl::string_view label) {
  if (label == kChallengeLabel) return v1::WORD_ORIGIN_CHALLENGE;
  const bool given = label == kFriendLabel || label == kSpellingLabel || label == kPracticeLabel;
  return given ? v1::WORD_ORIGIN_GIVEN : v1::WORD_ORIGIN_DEALT;
}

// Sets the origin, and the fields that depend on it.
void SetOrigin(v1::WordOrigin origin, v1::Game& game) {
  game.set_origin(origin == v1::WORD_ORIGIN_UNSPECIFIED ? OriginByLabel(game.label()) : origin);
  absl::string_view date = game.label();
  if (absl::CivilDay day; !WordWasGiven(game) && absl::ConsumePrefix(&date, kDailyLabel) &&
                          absl::ParseCivilTime(date, &day)) {
    game.set_origin(v1::WORD_ORIGIN_DAILY);
    game.mutable_daily()->set_date(absl::FormatCivilTime(day));
    game.mutable_daily()->set_next_at(
        absl::ToUnixSeconds(absl::FromCivil(day, absl::UTCTimeZone()) + absl::Hours(24)));
  }
  const std::string& on_board = game.spelling().empty() ? game.word() : game.spelling();
  const std::string& word = game.written().empty() ? on_board : game.written();
  if (word.empty()) return;
  game.set_safe_word(
      WordWasGiven(game) || game.status() == v1::GAME_STATUS_WON ? word : words::Masked(word));
  game.set_masked(game.safe_word() != word);
}

void TellSecrets(const GameFacts& facts, v1::Game& game) {
  game.set_word(facts.word);
  game.set_spelling(facts.spelling);
  game.set_salt(facts.salt);
  game.set_played_as(facts.played_as);
  game.set_cheated(facts.cheated);
  game.set_settled_at_turn(facts.settled_at_turn);
  game.set_written(facts.entry.spelling());
  game.set_clue(facts.entry.clue());
  game.set_category(facts.entry.category());
}

}  // namespace

v1::DictionaryRef ListToPlay(const v1::StartGameRequest& request) {
  v1::DictionaryRef list = request.dictionary();
  if (request.daily() && list.name().empty() && list.fingerprint().empty())
    list.set_name(std::string(word_files::kCommon));
  return list;
}

bool NeedsDeal(const v1::StartGameRequest& request) {
  return request.daily() ||
         (request.length() == 0 && request.word().empty() && request.phrase().empty());
}

absl::Status FillInDeal(const v1::DictionaryInfo& list, absl::Time now,
                        v1::StartGameRequest& request) {
  const v1::PlayerChoices& choices = request.choices();
  const bool chosen = !request.daily() && (choices.shortest() != 0 || choices.longest() != 0);
  const words::LengthRange range = {choices.shortest(),
                                    choices.longest() == 0 ? words::kMaxLength : choices.longest()};
  ASSIGN_OR_RETURN(const words::Lengths lengths,
                   chosen ? LengthsIn(list, range) : UsualLengths(list));
  if (request.daily()) {
    if (request.length() != 0 || request.has_seed() || !request.word().empty() ||
        !request.phrase().empty() || !request.label().empty()) {
      return absl::InvalidArgumentError("the daily word takes no length, seed, word or label");
    }
    const absl::CivilDay today = absl::ToCivilDay(now, absl::UTCTimeZone());
    request.set_seed(rules::DailySeed(today));
    request.set_label(absl::StrCat(kDailyLabel, absl::FormatCivilTime(today)));
    request.clear_daily();
  }
  const rules::Deal deal =
      rules::Deal::Draw(lengths, request.has_seed() ? request.seed() : system::SecretSeed());
  request.set_length(deal.length);
  if (request.has_seed()) request.set_seed(deal.seed);
  return absl::OkStatus();
}

absl::Status CheckEntrySize(const v1::Entry& entry) {
  for (const std::string* text : {&entry.spelling(), &entry.clue(), &entry.category()}) {
    RETURN_IF_ERROR(base::CheckTextSize(*text, words::kMaxTextBytes, "entry",
                                        "a spelling, a clue or a category"));
  }
  return absl::OkStatus();
}

absl::StatusOr<GameStart> GameStart::Read(const v1::StartGameRequest& request,
                                          const word_files::NamedDictionary& list) {
  constexpr size_t kLongestLabel = 64;
  const words::Alphabet& alphabet = list.dictionary.alphabet();
  RETURN_IF_ERROR(base::CheckTextSize(request.label(), kLongestLabel, "label", "a label"));
  RETURN_IF_ERROR(CheckEntrySize(request.entry()));
  if (request.has_entry() && request.word().empty() && request.phrase().empty()) {
    return absl::InvalidArgumentError("an entry needs its word or phrase");
  }
  words::Phrase given = {.letters = request.word()};
  if (!request.phrase().empty()) {
    if (!request.word().empty())
      return absl::InvalidArgumentError("give a word or a phrase, not both");
    ASSIGN_OR_RETURN(given, words::Phrase::Read(alphabet, request.phrase()));
  }
  const int length = request.length() == 0 ? static_cast<int>(alphabet.Fold(given.letters).size())
                                           : request.length();
  if (given.letters.empty() && (length < 1 || length > words::kMaxLength)) {
    return words::NoWordsError(absl::StrCat(length), list.name, list.dictionary.lengths());
  }
  const int misses = request.has_misses() ? request.misses() : rules::kDefaultMisses;
  ASSIGN_OR_RETURN(rules::Position opening, rules::Position::Opening(alphabet, length, misses));
  return GameStart{.opening = std::move(opening), .given = std::move(given)};
}

v1::Game WriteGame(GameFacts facts, const rules::Position& position) {
  v1::Game game;
  game.set_id(facts.id);
  game.set_strategy(facts.strategy);
  if (!facts.dictionary.name().empty()) {
    *game.mutable_hint_dictionary() = *game.mutable_dictionary() = facts.dictionary;
  }
  if (!facts.hint_category.empty()) {
    game.mutable_hint_dictionary()->set_category(facts.hint_category);
    game.mutable_hint_dictionary()->clear_weights_fingerprint();  // It is that of the whole list.
  }
  game.set_alphabet(position.alphabet().Spell(position.alphabet().all()));
  game.set_misses_allowed(facts.misses_allowed);
  game.set_label(facts.label);
  game.set_turn(facts.moves.size() + 1);
  *game.mutable_moves() = std::move(facts.moves);
  game.set_resigned(facts.resigned);
  WritePosition(position, game.mutable_position());
  game.set_candidates(facts.candidates);
  game.set_shown(facts.shown);
  game.set_category(facts.category);
  game.set_offers_clue(facts.offers_clue);
  if (facts.clue_asked) game.set_clue(facts.entry.clue());
  if (facts.choices.ByteSizeLong() > 0) *game.mutable_choices() = facts.choices;
  if (!facts.salt.empty()) game.set_commitment(system::Commitment(facts.salt, facts.word));
  if (position.outcome() == rules::Outcome::kPlaying) {
    game.set_status(v1::GAME_STATUS_PLAYING);
  } else {
    game.set_status(position.outcome() == rules::Outcome::kWon ? v1::GAME_STATUS_WON
                                                               : v1::GAME_STATUS_LOST);
    TellSecrets(facts, game);
  }
  SetOrigin(facts.origin, game);
  return game;
}

void CompleteGame(v1::Game& game) {
  if (game.origin() != v1::WORD_ORIGIN_UNSPECIFIED) return;
  *game.mutable_hint_dictionary() = game.dictionary();
  SetOrigin(v1::WORD_ORIGIN_UNSPECIFIED, game);
}

}  // namespace hangman::rpc
