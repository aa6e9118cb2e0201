// The chance of winning from a position with the best play, if the word is one of its candidates.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/rules/candidates.h"
#include "engine/search/honest/loss_solver.h"
#include "engine/search/honest/solution.h"

namespace hangman::search {

struct WinChance {
  double at_least = 0;
  bool exact = false;
  // A guess that has that chance.
  words::Letter letter = 0;
};

// A position's candidates with all that it takes to solve them for a chooser that picks evenly or
// by weight.
class WinChances {
 public:
  // Null if there is no candidate that weighs anything, or as from IndexForLosses.
  static std::unique_ptr<WinChances> Of(const rules::Candidates& candidates, Picking picking,
                                        SearchBudget& budget, const Allowance& allowance);

  WinChance Best(int misses_left) { return ChanceOf(Loss(misses_left)); }
  WinChance AfterLetter(words::Letter letter, int misses_left);
  // `word` need not be a candidate.
  WinChance AfterWord(words::WordView word, int misses_left);

  LeastLoss Loss(int misses_left) { return solver_.Solve(index_->All(), misses_left); }
  // For a position that is an opening. Nothing if a limit is reached.
  std::optional<Solution> WriteSolution(int misses);

 private:
  WinChances(std::unique_ptr<const WordIndex> index, const WeightScale& scale, SearchBudget& budget,
             const Allowance& allowance);

  WinChance ChanceOf(const LeastLoss& loss) const;

  std::unique_ptr<const WordIndex> index_;
  std::vector<Weight> weights_;
  Weight total_;
  LossSolver solver_;
};

}  // namespace hangman::search
