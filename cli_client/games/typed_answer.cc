#include "cli_client/games/typed_answer.h"

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

absl::StatusOr<Places> ReadPlaces(const Position& position, absl::string_view text) {
  Places places;
  for (const absl::string_view part :
       absl::StrSplit(text, absl::ByAnyChar(" ,"), absl::SkipEmpty())) {
    int number = 0;
    if (!absl::SimpleAtoi(part, &number) || number < 1 || number > position.length()) {
      return absl::InvalidArgumentError(
          absl::StrCat(Quote(part), " is no place; they go from 1 to ", position.length()));
    }
    if (!position.hidden().contains(number - 1)) {
      return absl::InvalidArgumentError(
          absl::StrCat("place ", number, " is ",
                       Quote(position.alphabet().Spell(position.shown(number - 1))), " already"));
    }
    places.insert(number - 1);
  }
  return places;
}

absl::StatusOr<Places> ReadAnyForm(const Position& position, Letter letter,
                                   absl::string_view text) {
  std::string pattern = absl::AsciiStrToLower(text);
  const bool denies = pattern.empty() || pattern == "n" || pattern == "no" || pattern == "none" ||
                      pattern == "0" || pattern == "-";
  if (!denies && absl::ascii_isdigit(text.front())) return ReadPlaces(position, text);

  pattern = std::string(text);
  std::erase(pattern, ' ');
  absl::StatusOr<Places> places = position.ReadAnswer(letter, pattern);
  if (denies && places.ok() && !places->empty()) {
    return absl::InvalidArgumentError(
        Quote(text) + " could be a miss or the new pattern; write 0, or the places");
  }
  if (denies) return Places();
  if (places.ok()) return places;
  return absl::InvalidArgumentError(absl::StrCat(
      Quote(text), " ", places.status().message(), "; give the places of ",
      Quote(position.alphabet().Spell(letter)), ", or put it into ", position.pattern()));
}

std::string DescribePlaces(Places places) {
  if (places.empty()) return "nowhere";
  std::string text = places.size() == 1 ? "in place" : "in places";
  for (const int place : places) absl::StrAppend(&text, " ", place + 1);
  return text;
}

}  // namespace

absl::StatusOr<Places> ReadTypedAnswer(const Position& position, Letter letter,
                                       absl::string_view text) {
  ASSIGN_OR_RETURN(const Places places, ReadAnyForm(position, letter, text));
  if (position.unguessed().size() > 1 || places == position.hidden()) return places;
  return absl::InvalidArgumentError("that would leave no letter for the hidden places");
}

absl::Status CheckAnswersAgainst(const Position& position, absl::string_view text) {
  ASSIGN_OR_RETURN(const Word word, position.alphabet().ReadLetters(text));
  if (std::ssize(word) != position.length()) {
    return absl::InvalidArgumentError(absl::StrCat(
        Quote(text), " has ", Counted(std::ssize(word), "letter"), ", not ", position.length()));
  }
  for (const Letter letter : position.guessed_in_order()) {
    if (PlacesOf(letter, word) == position.AnswerTo(letter)) continue;
    return absl::InvalidArgumentError(
        absl::StrCat(Quote(text), " has ", Quote(position.alphabet().Spell(letter)), " ",
                     DescribePlaces(PlacesOf(letter, word)), ", but you said ",
                     DescribePlaces(position.AnswerTo(letter))));
  }
  return absl::OkStatus();
}

}  // namespace hangman
