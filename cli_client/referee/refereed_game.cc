#include "cli_client/referee/refereed_game.h"

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::referee {

absl::StatusOr<RefereedGame> RefereedGame::Start(const words::Dictionary& dictionary,
                                                 ScheduledGame scheduled, int misses) {
  ASSIGN_OR_RETURN(rules::Position opening,
                   rules::Position::Opening(dictionary.alphabet(), scheduled.length, misses));
  return RefereedGame(dictionary, std::move(scheduled), std::move(opening));
}

RefereedGame::RefereedGame(const words::Dictionary& dictionary, ScheduledGame scheduled,
                           rules::Position position)
    : dictionary_(&dictionary),
      position_(std::move(position)),
      misses_allowed_(position_.misses_left()),
      result_{.scheduled = std::move(scheduled)} {}

void RefereedGame::TakeGuess(absl::string_view letter) {
  const absl::StatusOr<words::Letter> guess = position_.alphabet().ReadLetter(letter);
  if (!guess.ok()) {
    Forfeit(api::Side::kGuesser, Ending::kIllegalGuess, guess.status().message());
  } else if (position_.guessed().contains(*guess)) {
    Forfeit(api::Side::kGuesser, Ending::kRepeatedGuess,
            base::Quote(letter) + " was guessed already");
  } else {
    guess_ = *guess;
  }
}

void RefereedGame::TakeAnswer(absl::string_view pattern, absl::string_view word) {
  const absl::StatusOr<words::Places> places = position_.ReadAnswer(guess_, pattern);
  if (!places.ok()) {
    Forfeit(api::Side::kChooser, Ending::kLie,
            absl::StrCat("it answered ", base::Quote(guess()), " with ", base::Quote(pattern),
                         ", which ", places.status().message()));
    return;
  }
  position_.RecordLetter(guess_, *places);
  if (position_.outcome() == rules::Outcome::kPlaying) {
    // With enough misses allowed, denying every letter would leave the guesser without a move.
    if (position_.unguessed().empty()) {
      Forfeit(api::Side::kChooser, Ending::kLie, "it has no letter left for the hidden places");
    }
    return;
  }
  const absl::StatusOr<words::Word> final_word = CheckFinalWord(word);
  if (!final_word.ok()) {
    Forfeit(api::Side::kChooser, Ending::kLie,
            absl::StrCat("its word, ", base::Quote(word), ", ", final_word.status().message()));
    return;
  }
  result_.word = position_.alphabet().Spell(*final_word);
  if (position_.outcome() == rules::Outcome::kWon) {
    End(api::Side::kChooser, Ending::kWordFound);
  } else {
    End(api::Side::kGuesser, Ending::kOutOfMisses);
  }
}

void RefereedGame::Forfeit(api::Side loser, Ending ending, absl::string_view reason) {
  result_.reason = base::Printable(reason);
  End(loser, ending);
}

absl::StatusOr<words::Word> RefereedGame::CheckFinalWord(absl::string_view text) const {
  const words::Alphabet& alphabet = position_.alphabet();
  absl::StatusOr<words::Word> word = alphabet.ReadLetters(text);
  if (!word.ok() || !position_.Fits(*word)) {
    return absl::InvalidArgumentError("does not fit its answers");
  }
  if (scheduled().word.empty()) {
    if (!dictionary_->words(position_.length()).Find(*word)) {
      return absl::InvalidArgumentError("is not in the word list");
    }
  } else if (alphabet.Spell(*word) != scheduled().word) {
    return absl::InvalidArgumentError("is not the one it was given, " +
                                      base::Quote(scheduled().word));
  }
  return word;
}

void RefereedGame::End(api::Side loser, Ending ending) {
  over_ = true;
  result_.ending = ending;
  result_.loser = loser;
  result_.pattern = position_.pattern();
  result_.guessed = position_.alphabet().Spell(position_.guessed_in_order());
  result_.misses = misses_allowed_ - position_.misses_left();
}

}  // namespace hangman::referee
