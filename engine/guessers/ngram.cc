#include <cmath>

#include "engine/guessers/guesser.h"

namespace hangman {
namespace {

// About as long as the model takes over one position.
constexpr int64_t kStepsForChances = 50'000;

Advice AdviseByModel(const Puzzle& puzzle, Effort& effort) {
  if (puzzle.knowledge.model == nullptr) return CoverageGuesser().advise(puzzle, effort);
  const WordModel& model = puzzle.knowledge.model->Get();
  Advice advice = {.unit = kFineUnit};
  if (!effort.Spend(kStepsForChances)) return advice;
  const auto chances = model.Chances(puzzle.position);
  for (const Letter letter : puzzle.position.unguessed()) {
    advice.scores[letter] = static_cast<int>(std::lround(chances[letter] * kFineUnit));
  }
  advice.letter = Highest(advice.scores, puzzle.position.unguessed());
  return advice;
}

}  // namespace

const Guesser& NgramGuesser() {
  static constexpr Guesser kGuesser = {
      .name = "ngram",
      .summary = "goes by how words are spelt, so it finds unlisted ones",
      .advise = AdviseByModel,
  };
  return kGuesser;
}

}  // namespace hangman
