#include "cli_client/referee/refereed_game.h"

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/rules/candidates.h"

namespace hangman::referee {

absl::StatusOr<RefereedGame> RefereedGame::Start(const words::Dictionary& dictionary,
                                                 ScheduledGame scheduled, int misses,
                                                 IllegalRule illegal) {
  ASSIGN_OR_RETURN(rules::Position opening,
                   rules::Position::Opening(dictionary.alphabet(), scheduled.length, misses));
  return RefereedGame(dictionary, std::move(scheduled), std::move(opening), illegal);
}

RefereedGame::RefereedGame(const words::Dictionary& dictionary, ScheduledGame scheduled,
                           rules::Position position, IllegalRule illegal)
    : dictionary_(&dictionary),
      position_(std::move(position)),
      misses_allowed_(position_.misses_left()),
      illegal_(illegal),
      result_{.scheduled = std::move(scheduled)} {}

void RefereedGame::TakeGuess(absl::string_view letter, absl::string_view advice) {
  const absl::StatusOr<words::Letter> guess = position_.alphabet().ReadLetter(letter);
  if (!guess.ok()) {
    RefuseGuess(Ending::kIllegalGuess, absl::StrCat(guess.status().message(),
                                                    base::Fold(letter).size() == 1 ? "" : advice));
  } else if (position_.guessed().contains(*guess)) {
    RefuseGuess(Ending::kRepeatedGuess, base::Quote(letter) + " was guessed already");
  } else {
    guess_ = *guess;
    refusals_ = 0;
  }
}

void RefereedGame::RefuseGuess(Ending ending, const std::string& reason) {
  if (++result_.illegal_moves == 1) result_.first_illegal = base::Printable(reason);
  ++refusals_;
  if (illegal_ == IllegalRule::kMiss) {
    result_.penalties.push_back(position_.guessed().size());
    if (misses_left() == 0) EndByPenalty();
  } else if (illegal_ == IllegalRule::kForfeit || refusals_ > kMostRetries) {
    Forfeit(api::Side::kGuesser, ending, reason);
  }
}

// The chooser does not know that the game is over, so it names no word. Some word must still fit.
void RefereedGame::EndByPenalty() {
  const std::string& given = scheduled().word;
  const auto word = position_.alphabet().ReadLetters(given);
  if (given.empty() ? rules::Candidates(dictionary_->words(position_.length()), position_).empty()
                    : !word.ok() || !position_.Fits(*word)) {
    Forfeit(api::Side::kChooser, Ending::kLie, "no word that it could have fits its answers");
    return;
  }
  result_.word = given;
  End(api::Side::kGuesser, Ending::kOutOfMisses);
}

void RefereedGame::TakeAnswer(absl::string_view pattern, absl::string_view word,
                              absl::string_view advice) {
  const auto advice_on = [&](absl::string_view reply) {
    return std::ssize(base::Fold(reply)) == position_.length() ? "" : advice;
  };
  const absl::StatusOr<words::Places> places = position_.ReadAnswer(guess_, pattern);
  if (!places.ok()) {
    Forfeit(api::Side::kChooser, Ending::kLie,
            absl::StrCat("it answered ", base::Quote(guess()), " with ", base::Quote(pattern),
                         ", which ", places.status().message(), advice_on(pattern)));
    return;
  }
  position_.RecordLetter(guess_, *places);
  if (position_.outcome() == rules::Outcome::kPlaying) {
    // With enough misses allowed, denying every letter would leave the guesser without a move.
    if (position_.unguessed().empty()) {
      Forfeit(api::Side::kChooser, Ending::kLie, "it has no letter left for the hidden places");
    } else if (misses_left() == 0) {
      EndByPenalty();
    }
    return;
  }
  const absl::StatusOr<words::Word> final_word = CheckFinalWord(word);
  if (!final_word.ok()) {
    Forfeit(api::Side::kChooser, Ending::kLie,
            absl::StrCat("its word, ", base::Quote(word), ", ", final_word.status().message(),
                         advice_on(word)));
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

absl::StatusOr<words::Word> RefereedGame::CheckFinalWord(absl::string_view text) {
  const words::Alphabet& alphabet = position_.alphabet();
  absl::StatusOr<words::Word> word = alphabet.ReadLetters(text);
  if (!word.ok() || !position_.Fits(*word)) {
    return absl::InvalidArgumentError("does not fit its answers");
  }
  if (scheduled().word.empty()) {
    if (!dictionary_->words(position_.length()).Find(*word)) {
      unlisted_word_ = alphabet.Spell(*word);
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
  result_.misses = misses_allowed_ - misses_left();
}

}  // namespace hangman::referee
