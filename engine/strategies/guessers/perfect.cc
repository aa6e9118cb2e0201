#include <algorithm>
#include <optional>

#include "engine/search/fewest_lost.h"
#include "engine/search/solver.h"
#include "engine/strategies/guesser.h"
#include "engine/strategies/registry.h"

namespace hangman::strategies {
namespace {

// Among many words the likeliest letters are far apart, and a deeper search changes little. On
// ENABLE this loses no more words than depth 4 throughout, and opens much sooner.
int DepthFor(int words) {
  if (words <= 3'000) return search::kDeepestPlayout;
  if (words <= 12'000) return 3;
  return words <= 48'000 ? 2 : 1;
}

// Improves on the advice of `coverage`.
void SearchForLetter(const rules::Candidates& candidates, int affordable,
                     search::SearchBudget& budget, Advice& advice) {
  advice.limit_reached = true;
  const auto index = search::WordIndex::Build(candidates, budget);
  if (index == nullptr) return;
  search::ExactSearch search(*index, budget);
  const search::Group all = search.splitter.all();
  const bool cannot_miss = advice.scores[advice.letter] == all.size();

  advice.forced_win = search.solver.CanWin(all, affordable);
  if (cannot_miss) {
    advice.limit_reached = !advice.forced_win.has_value();
    return;
  }
  if (advice.forced_win == true) {
    if (const std::optional<words::Letter> safe = search.solver.WinningLetter(all, affordable)) {
      // Of the letters that win, one that allows the fewest misses, if there is work left to find
      // it.
      const search::ForcedMisses forced = search.solver.Solve(all);
      advice.letter = forced.proven() ? forced.letter : *safe;
      advice.limit_reached = !forced.proven();
      return;
    }
    advice.forced_win.reset();
  }
  advice.letter =
      search::FewestLostLetter(search.splitter, all, affordable, DepthFor(all.size()), budget);
  advice.limit_reached = !advice.forced_win.has_value();
}

Advice AdviseExactly(const GuesserTurn& turn, search::SearchBudget& budget) {
  const rules::Candidates& candidates = turn.candidates;
  Advice advice = CoverageGuesser().Advise(turn, budget);
  const int words = candidates.size();
  if (words == 1) {
    advice.forced_win = true;
    return advice;
  }
  // Guessing a letter that every candidate holds can leave the same candidates, so the key must say
  // whether there is such a letter.
  const int affordable = std::min(turn.position.misses_left(), words::kMaxLetters) - 1;
  const bool cannot_miss = advice.scores[advice.letter] == words;
  const words::SetKey key = search::KeyFor(candidates.key(), search::Question::kPerfectGuess,
                                           affordable, cannot_miss ? 1 : 0);
  constexpr uint32_t kWins = 0x100;
  if (const std::optional<uint32_t> known = budget.memo().Find(key)) {
    if (!cannot_miss) advice.letter = static_cast<words::Letter>(*known);
    advice.forced_win = (*known & kWins) != 0;
    return advice;
  }
  const int64_t start = budget.spent();
  SearchForLetter(candidates, affordable, budget, advice);
  if (!advice.limit_reached && !budget.stopped()) {
    budget.memo().Store(key, advice.letter | (advice.forced_win == true ? kWins : 0),
                        budget.spent() - start);
  }
  return advice;
}

}  // namespace

Guesser PerfectGuesser() {
  return {
      .name = "perfect",
      .summary = "wins whenever that can be forced; else loses few words",
      .without_candidates = NgramGuesser,
      .advise = AdviseExactly,
  };
}

}  // namespace hangman::strategies
