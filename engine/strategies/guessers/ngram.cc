#include <cmath>

#include "engine/strategies/guesser.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

// About as long as the model takes over one position.
constexpr int64_t kStepsForChances = 50'000;

Advice AdviseByModel(const GuesserTurn& turn, search::SearchBudget& budget) {
  const spelling::WordModel* model = turn.knowledge.Model(budget);
  if (model == nullptr) return CoverageGuesser().Advise(turn, budget);
  Advice advice = {.unit = kFineUnit};
  if (!budget.Spend(kStepsForChances)) return advice;
  const auto chances = model->Chances(turn.position);
  for (const words::Letter letter : turn.position.unguessed()) {
    advice.scores[letter] = static_cast<int>(std::lround(chances[letter] * kFineUnit));
  }
  advice.letter = words::Highest(advice.scores, turn.position.unguessed());
  return advice;
}

}  // namespace

Guesser NgramGuesser() {
  return {
      .name = "ngram",
      .summary = "goes by how words are spelt, so it finds unlisted ones",
      .looks_beyond_candidates = true,
      .advise = AdviseByModel,
  };
}

}  // namespace hangman::strategies
