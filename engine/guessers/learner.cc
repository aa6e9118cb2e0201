#include <cmath>
#include <vector>

#include "engine/guessers/guesser.h"
#include "engine/learning/hangman_moves.h"

namespace hangman {
namespace {

Advice AdviseFromExperience(const GuesserTurn& turn, SearchBudget& budget) {
  const OutcomeTable* outcomes = turn.knowledge.outcomes;
  if (outcomes == nullptr) return CoverageGuesser().advise(turn, budget);
  // Without experience they all score the same, and the first is the letter of `coverage`.
  const std::vector<Option> options =
      GuessOptions(turn.knowledge.fingerprint, turn.position, turn.candidates);
  Advice advice = {.letter = static_cast<Letter>(outcomes->Best(options).move), .unit = kFineUnit};
  for (const Option& option : options) {
    advice.scores[option.move] =
        static_cast<int>(std::ceil(outcomes->Score(option.position) * kFineUnit));
  }
  return advice;
}

}  // namespace

const Guesser& LearnerGuesser() {
  static constexpr Guesser kGuesser = {
      .name = "learner",
      .summary = "plays what won its earlier games; see \"hangman train\"",
      .turns_to_ngram = true,
      .learns = true,
      .advise = AdviseFromExperience,
  };
  return kGuesser;
}

}  // namespace hangman
