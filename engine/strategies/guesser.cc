#include "engine/strategies/guesser.h"

#include "engine/base/error.h"
#include "engine/base/status_macros.h"

namespace hangman::strategies {

absl::StatusOr<Advice> AskForGuess(const Guesser& guesser, const GuesserTurn& turn,
                                   search::SearchBudget& budget) {
  const rules::Position& position = turn.position;
  RETURN_IF_ERROR(position.CheckHasHidden());
  if (position.unguessed().empty()) {
    return base::Error(base::Reason::kNothingToGuess, "every letter was guessed already");
  }
  const bool turns = guesser.without_candidates != nullptr && turn.candidates.empty();
  const Guesser adviser = turns ? guesser.without_candidates() : guesser;
  Advice advice = adviser.Advise(turn, budget);
  if (turns) advice.turned_to = adviser.name;
  RETURN_IF_ERROR(budget.status());
  return advice;
}

std::vector<words::Letter> Rank(const Advice& advice, words::LetterSet letters) {
  std::vector<words::Letter> ranking = {advice.letter};
  for (letters.erase(advice.letter); !letters.empty(); letters.erase(ranking.back())) {
    ranking.push_back(words::Highest(advice.scores, letters));
  }
  return ranking;
}

}  // namespace hangman::strategies
