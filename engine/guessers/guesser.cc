#include "engine/guessers/guesser.h"

#include "absl/strings/str_cat.h"
#include "engine/status_macros.h"

namespace hangman {

absl::StatusOr<Advice> Advise(const Guesser& guesser, const Position& position,
                              const Candidates& candidates, SearchBudget& budget,
                              const Knowledge& knowledge) {
  if (position.hidden().empty()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the pattern \"", position.pattern(), "\" has no hidden letter; write - for each one"));
  }
  if (position.unguessed().empty()) {
    return absl::InvalidArgumentError("every letter was guessed already");
  }
  const bool turns = guesser.turns_to_ngram && candidates.empty();
  Advice advice =
      (turns ? NgramGuesser() : guesser).advise({position, candidates, knowledge}, budget);
  if (turns) advice.turned_to = NgramGuesser().name;
  RETURN_IF_ERROR(budget.status());
  return advice;
}

std::vector<Letter> Rank(const Advice& advice, LetterSet letters) {
  std::vector<Letter> ranking = {advice.letter};
  for (letters.erase(advice.letter); !letters.empty(); letters.erase(ranking.back())) {
    ranking.push_back(Highest(advice.scores, letters));
  }
  return ranking;
}

}  // namespace hangman
