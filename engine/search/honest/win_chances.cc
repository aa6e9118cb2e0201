#include "engine/search/honest/win_chances.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/search/splitter.h"

namespace hangman::search {
namespace {

// Returns the loss.
std::optional<Weight> AddBestGuesses(Splitter& splitter, const Group& group, int misses,
                                     LossSolver& solver, Solution& solution) {
  const LeastLoss best = solver.Solve(group.items, misses);
  if (best.limit_reached) return std::nullopt;
  if (best.upper == 0) return 0;
  solution.guesses[PositionKey(splitter.index(), group.items, misses)] = {{best.letter, 1}};
  for (const Family& family : splitter.Split(group, best.letter)) {
    const int left = misses - family.cost();
    if (left > 0 && !AddBestGuesses(splitter, family, left, solver, solution)) return std::nullopt;
  }
  return best.upper;
}

}  // namespace

std::unique_ptr<WinChances> WinChances::Of(const rules::Candidates& candidates, Picking picking,
                                           SearchBudget& budget, const Allowance& allowance) {
  auto index = candidates.empty() ? nullptr : IndexForLosses(candidates, budget, allowance.threads);
  if (index == nullptr) return nullptr;
  std::unique_ptr<WinChances> chances(
      new WinChances(std::move(index), WeightScale(candidates, picking), budget, allowance));
  return chances->total_ > 0 ? std::move(chances) : nullptr;
}

WinChances::WinChances(std::unique_ptr<const WordIndex> index, const WeightScale& scale,
                       SearchBudget& budget, const Allowance& allowance)
    : index_(std::move(index)),
      weights_(scale.Of(*index_)),
      total_(std::reduce(weights_.begin(), weights_.end())),
      solver_(*index_, weights_, budget, allowance) {}

WinChance WinChances::AfterLetter(words::Letter letter, int misses_left) {
  return ChanceOf(solver_.SolveAfter(index_->All(), letter, misses_left));
}

WinChance WinChances::AfterWord(words::WordView word, int misses_left) {
  std::vector<Item> others = index_->All();
  std::erase_if(others, [&](Item item) { return std::ranges::equal(index_->word(item), word); });
  if (misses_left > 1 && !others.empty()) return ChanceOf(solver_.Solve(others, misses_left - 1));
  Weight lost = 0;
  for (const Item item : others) lost += weights_[item];
  return ChanceOf({.lower = lost, .upper = lost});
}

std::optional<Solution> WinChances::WriteSolution(int misses) {
  Splitter splitter(*index_);
  Solution solution;
  const std::optional<Weight> lost =
      AddBestGuesses(splitter, splitter.all(), misses, solver_, solution);
  if (!lost) return std::nullopt;
  solution.win_low = solution.win_high = ChanceOf({.lower = *lost, .upper = *lost}).at_least;
  return solution;
}

WinChance WinChances::ChanceOf(const LeastLoss& loss) const {
  return {.at_least = static_cast<double>(total_ - loss.upper) / static_cast<double>(total_),
          .exact = loss.proven(),
          .letter = loss.letter};
}

}  // namespace hangman::search
