#include "engine/rules/typed_answer.h"

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::rules {
namespace {

absl::StatusOr<words::Places> ReadPlaces(const Position& position, absl::string_view text) {
  words::Places places;
  for (const absl::string_view part :
       absl::StrSplit(text, absl::ByAnyChar(" ,"), absl::SkipEmpty())) {
    int number = 0;
    if (!absl::SimpleAtoi(part, &number) || number < 1 || number > position.length()) {
      return absl::InvalidArgumentError(
          absl::StrCat(base::Quote(part), " is no place; they go from 1 to ", position.length()));
    }
    if (!position.hidden().contains(number - 1)) {
      return absl::InvalidArgumentError(absl::StrCat(
          "place ", number, " is ",
          base::Quote(position.alphabet().Spell(position.shown(number - 1))), " already"));
    }
    places.insert(number - 1);
  }
  return places;
}

absl::StatusOr<words::Places> ReadAnyForm(const Position& position, words::Letter letter,
                                          absl::string_view text) {
  std::string pattern = absl::AsciiStrToLower(text);
  const bool denies = pattern.empty() || pattern == "n" || pattern == "no" || pattern == "none" ||
                      pattern == "0" || pattern == "-";
  if (!denies && absl::ascii_isdigit(text.front())) return ReadPlaces(position, text);

  pattern = std::string(text);
  std::erase(pattern, ' ');
  absl::StatusOr<words::Places> places = position.ReadAnswer(letter, pattern);
  if (denies && places.ok() && !places->empty()) {
    return absl::InvalidArgumentError(
        base::Quote(text) + " could be a miss or the new pattern; write 0, or the places");
  }
  if (denies) return words::Places();
  if (places.ok()) return places;
  return absl::InvalidArgumentError(absl::StrCat(
      base::Quote(text), " ", places.status().message(), "; give the places of ",
      base::Quote(position.alphabet().Spell(letter)), ", or put it into ", position.pattern()));
}

std::string DescribePlaces(words::Places places) {
  if (places.empty()) return "nowhere";
  std::string text = places.size() == 1 ? "in place" : "in places";
  for (const int place : places) absl::StrAppend(&text, " ", place + 1);
  return text;
}

absl::StatusOr<bool> ReadYesOrNo(const words::Alphabet& alphabet, words::WordView word,
                                 absl::string_view text) {
  const std::string lower = absl::AsciiStrToLower(text);
  if (lower.empty() || lower == "n" || lower == "no" || lower == "0") return false;
  if (lower == "y" || lower == "yes" ||
      alphabet.ReadLetters(text).value_or(words::Word()) == words::CopyOf(word))
    return true;
  return absl::InvalidArgumentError(base::Quote(text) + " is not yes or no");
}

}  // namespace

absl::Status RecordTypedAnswer(words::WordView guess, absl::string_view text, Position& position) {
  if (guess.size() == 1) {
    ASSIGN_OR_RETURN(const words::Places places, ReadAnyForm(position, guess.front(), text));
    if (position.unguessed().size() == 1 && places != position.hidden())
      return absl::InvalidArgumentError("that would leave no letter for the hidden places");
    position.RecordLetter(guess.front(), places);
  } else {
    ASSIGN_OR_RETURN(const bool right, ReadYesOrNo(position.alphabet(), guess, text));
    position.RecordWord(guess, right);
  }
  return absl::OkStatus();
}

absl::Status CheckAnswersAgainst(const Position& position, absl::string_view text) {
  ASSIGN_OR_RETURN(const words::Word word, position.alphabet().ReadLetters(text));
  if (std::ssize(word) != position.length()) {
    return absl::InvalidArgumentError(absl::StrCat(base::Quote(text), " has ",
                                                   base::Counted(std::ssize(word), "letter"),
                                                   ", not ", position.length()));
  }
  if (std::ranges::count(position.wrong_words(), word) > 0) {
    return absl::InvalidArgumentError("you said that it is not " + base::Quote(text));
  }
  for (const words::Letter letter : position.guessed_in_order()) {
    if (words::PlacesOf(letter, word) == position.AnswerTo(letter)) continue;
    return absl::InvalidArgumentError(
        absl::StrCat(base::Quote(text), " has ", base::Quote(position.alphabet().Spell(letter)),
                     " ", DescribePlaces(words::PlacesOf(letter, word)), ", but you said ",
                     DescribePlaces(position.AnswerTo(letter))));
  }
  return absl::OkStatus();
}

}  // namespace hangman::rules
