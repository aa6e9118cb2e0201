#include <algorithm>
#include <optional>

#include "engine/guessers/guesser.h"
#include "engine/search/fewest_lost.h"
#include "engine/search/solver.h"

namespace hangman {
namespace {

// Among many words the likeliest letters are far apart, and a deeper search changes little. On
// ENABLE this loses no more words than depth 4 throughout, and opens much sooner.
int DepthFor(int words) {
  if (words <= 3'000) return kDeepestPlayout;
  if (words <= 12'000) return 3;
  return words <= 48'000 ? 2 : 1;
}

// Improves on the advice of `coverage`.
void SearchForLetter(const Candidates& candidates, int affordable, Effort& effort, Advice& advice) {
  advice.limit_reached = true;
  const auto index = WordIndex::Build(candidates, effort);
  if (index == nullptr) return;
  ExactSearch search(*index, effort);
  const Group all = search.splitter.all();
  const bool cannot_miss = advice.scores[advice.letter] == all.size();

  advice.forced_win = search.solver.CanWin(all, affordable);
  if (cannot_miss) {
    advice.limit_reached = !advice.forced_win.has_value();
    return;
  }
  if (advice.forced_win == true) {
    if (const std::optional<Letter> safe = search.solver.WinningLetter(all, affordable)) {
      // Of the letters that win, one that allows the fewest misses, if there is work left to find
      // it.
      const ForcedMisses forced = search.solver.Solve(all);
      advice.letter = forced.proven() ? forced.letter : *safe;
      advice.limit_reached = !forced.proven();
      return;
    }
    advice.forced_win.reset();
  }
  advice.letter = FewestLostLetter(search.splitter, all, affordable, DepthFor(all.size()), effort);
  advice.limit_reached = !advice.forced_win.has_value();
}

Advice AdviseExactly(const Puzzle& puzzle, Effort& effort) {
  const Candidates& candidates = puzzle.candidates;
  Advice advice = CoverageGuesser().advise(puzzle, effort);
  const int words = candidates.size();
  if (words == 1) {
    advice.forced_win = true;
    return advice;
  }
  // The same words can be left before and after a letter that they all hold.
  const int affordable = std::min(puzzle.position.misses_left(), kMaxLetters) - 1;
  const bool cannot_miss = advice.scores[advice.letter] == words;
  const SetKey key =
      KeyFor(candidates.key(), Question::kPerfectGuess, affordable, cannot_miss ? 1 : 0);
  constexpr uint32_t kWins = 0x100;
  if (const std::optional<uint32_t> known = effort.memo().Find(key)) {
    if (!cannot_miss) advice.letter = static_cast<Letter>(*known);
    advice.forced_win = (*known & kWins) != 0;
    return advice;
  }
  SearchForLetter(candidates, affordable, effort, advice);
  if (!advice.limit_reached && !effort.stopped()) {
    effort.memo().Store(key, advice.letter | (advice.forced_win == true ? kWins : 0));
  }
  return advice;
}

}  // namespace

const Guesser& PerfectGuesser() {
  static constexpr Guesser kGuesser = {
      .name = "perfect",
      .summary = "wins whenever that can be forced; else loses few words",
      .turns_to_ngram = true,
      .advise = AdviseExactly,
  };
  return kGuesser;
}

}  // namespace hangman
