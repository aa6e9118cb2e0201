#include "runtime/rpc/game_message.h"

#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "runtime/system/digest.h"

namespace hangman::rpc {

absl::StatusOr<GameStart> GameStart::Read(const v1::StartGameRequest& request,
                                          const word_files::NamedDictionary& list) {
  constexpr size_t kLongestLabel = 64;
  const words::Alphabet& alphabet = list.dictionary.alphabet();
  RETURN_IF_ERROR(base::CheckTextSize(request.label(), kLongestLabel, "label", "a label"));
  const v1::Entry& entry = request.entry();
  for (const std::string* text : {&entry.spelling(), &entry.clue(), &entry.category()}) {
    RETURN_IF_ERROR(base::CheckTextSize(*text, words::kMaxTextBytes, "entry",
                                        "a spelling, a clue or a category"));
  }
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
  *game.mutable_dictionary() = std::move(facts.dictionary);
  game.set_misses_allowed(facts.misses_allowed);
  game.set_label(facts.label);
  game.set_turn(facts.moves.size() + 1);
  *game.mutable_moves() = std::move(facts.moves);
  game.set_resigned(facts.resigned);
  WritePosition(position, game.mutable_position());
  game.set_candidates(facts.candidates);
  game.set_shown(facts.shown);
  game.set_category(facts.category);
  if (facts.clue_asked) game.set_clue(facts.entry.clue());
  if (facts.choices.longest() > 0) *game.mutable_choices() = facts.choices;
  if (!facts.salt.empty()) game.set_commitment(system::Commitment(facts.salt, facts.word));
  if (position.outcome() == rules::Outcome::kPlaying) {
    game.set_status(v1::GAME_STATUS_PLAYING);
    return game;
  }
  game.set_status(position.outcome() == rules::Outcome::kWon ? v1::GAME_STATUS_WON
                                                             : v1::GAME_STATUS_LOST);
  game.set_word(facts.word);
  game.set_spelling(facts.spelling);
  game.set_salt(facts.salt);
  game.set_played_as(facts.played_as);
  game.set_cheated(facts.cheated);
  game.set_settled_at_turn(facts.settled_at_turn);
  game.set_written(facts.entry.spelling());
  game.set_clue(facts.entry.clue());
  game.set_category(facts.entry.category());
  return game;
}

}  // namespace hangman::rpc
