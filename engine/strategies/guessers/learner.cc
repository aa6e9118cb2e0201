#include <cmath>
#include <vector>

#include "engine/learning/hangman_moves.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

Advice AdviseFromOutcomes(const GuesserTurn& turn, search::SearchBudget& budget) {
  const learning::OutcomeTable* outcomes = turn.knowledge.outcomes;
  if (outcomes == nullptr) return CoverageGuesser().Advise(turn, budget);
  // Before any training they all score the same, and so the first is played: the letter of
  // `coverage`.
  const std::vector<learning::Option> options =
      learning::GuessOptions(turn.knowledge.fingerprint, turn.position, turn.candidates);
  Advice advice = {.letter = static_cast<words::Letter>(outcomes->Best(options).move),
                   .unit = kFineUnit};
  for (const learning::Option& option : options) {
    advice.scores[option.move] =
        static_cast<int>(std::ceil(outcomes->Score(option.position) * kFineUnit));
  }
  return advice;
}

}  // namespace

Guesser LearnerGuesser() {
  return {
      .name = "learner",
      .summary = "plays what won its earlier games; see \"hangman train\"",
      .learns = true,
      .without_candidates = NgramGuesser,
      .advise = AdviseFromOutcomes,
  };
}

}  // namespace hangman::strategies
