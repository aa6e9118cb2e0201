#include "runtime/rpc/positions.h"

#include <algorithm>

#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::rpc {

absl::StatusOr<rules::Position> ReadPosition(const words::Alphabet& alphabet,
                                             const v1::Position& message) {
  ASSIGN_OR_RETURN(
      rules::Position position,
      rules::Position::Read(alphabet, message.pattern(), message.guessed(), message.misses_left()));
  if (message.wrong_words_size() > kMostWrongWords) {
    return base::Error(base::Reason::kValueOutOfRange,
                       absl::StrCat("a position has at most ", kMostWrongWords, " wrong words"),
                       {{"field", "wrong_words"}, {"most", kMostWrongWords}});
  }
  for (const std::string& text : message.wrong_words()) {
    ASSIGN_OR_RETURN(const words::Word word, alphabet.ReadLetters(text));
    position.RecallWrongWord(word);
  }
  return position;
}

absl::StatusOr<rules::Position> ReadTypedPosition(const words::Alphabet& alphabet,
                                                  v1::Position message) {
  if (message.misses_left() == 0) {
    message.set_misses_left(1);
    ASSIGN_OR_RETURN(const rules::Position last_chance, ReadPosition(alphabet, message));
    const int missed = last_chance.misses_allowed() - 1;
    message.set_misses_left(std::max(1, rules::kDefaultMisses - missed));
  }
  return ReadPosition(alphabet, message);
}

void WritePosition(const rules::Position& position, v1::Position* message) {
  message->set_pattern(position.pattern());
  message->set_guessed(position.alphabet().Spell(position.guessed_in_order()));
  message->clear_wrong_words();
  for (const words::Word& word : position.wrong_words()) {
    message->add_wrong_words(position.alphabet().Spell(word));
  }
  message->set_misses_left(position.misses_left());
}

absl::Status ReplayMove(const v1::Move& move, rules::Position& position) {
  words::Places places;
  for (const int place : move.places()) {
    if (place < 0 || place >= position.length() || !position.hidden().contains(place)) {
      return absl::InvalidArgumentError(
          absl::StrCat("place ", place, " is not a hidden place of ", position.pattern()));
    }
    places.insert(place);
  }
  if (move.has_word()) {
    ASSIGN_OR_RETURN(const words::Word word, position.alphabet().ReadLetters(move.word()));
    RETURN_IF_ERROR(position.CheckWord(word));
    position.RecordWord(word, /*right=*/!places.empty());
  } else {
    ASSIGN_OR_RETURN(const words::Letter letter, position.alphabet().ReadLetter(move.letter()));
    RETURN_IF_ERROR(position.CheckLetter(letter));
    position.RecordLetter(letter, places);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<rules::Position>> ReplayGame(const words::Alphabet& alphabet, int length,
                                                        int misses, const Moves& moves) {
  if (moves.size() > kMostMoves) {
    return base::Error(
        base::Reason::kValueOutOfRange,
        absl::StrCat("a game has at most ", kMostMoves, " moves, not ", moves.size()),
        {{"field", "moves"}, {"most", kMostMoves}});
  }
  ASSIGN_OR_RETURN(rules::Position position, rules::Position::Opening(alphabet, length, misses));
  std::vector<rules::Position> positions = {position};
  for (const v1::Move& move : moves) {
    if (const absl::Status status = ReplayMove(move, position); !status.ok()) {
      return base::ErrorDetails::Of(status).AddTo(absl::InvalidArgumentError(
          absl::StrCat("move ", positions.size(), ": ", status.message())));
    }
    positions.push_back(position);
  }
  return positions;
}

Moves MovesThatGave(absl::string_view pattern, absl::string_view guessed) {
  Moves moves;
  const std::u32string shown = base::Decode(pattern);
  for (const char32_t letter : base::Decode(guessed)) {
    v1::Move& move = *moves.Add();
    move.set_letter(base::Encode({&letter, 1}));
    for (int place = 0; place < std::ssize(shown); ++place) {
      if (shown[place] == letter) move.add_places(place);
    }
  }
  return moves;
}

}  // namespace hangman::rpc
