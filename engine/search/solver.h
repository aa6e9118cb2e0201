#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/search/cliques.h"
#include "engine/search/resources/budget.h"
#include "engine/search/splitter.h"

namespace hangman::search {

// What is known of a position's forced misses.
struct ForcedMisses {
  bool proven() const { return lower == upper; }

  int lower = 0;
  int upper = 0;
  // A guess that keeps to `upper`.
  words::Letter letter = 0;
  // False if these are only the TrivialBounds.
  bool searched = true;
};

// Exact minimax over the groups of one index. Here `spare_misses` is how many misses the guesser
// can afford: one less than the misses left. All the calls to a solver share one work limit.
//
// Whole-word guesses are not searched: any letter of that word would do at least as well.
class Solver {
 public:
  // Solvers with different `helper` numbers try the letters in different orders, so that on
  // separate threads they save each other work through the memo.
  Solver(Splitter& splitter, const Cliques& cliques, SearchBudget& budget, int helper = 0);

  // Whether the guesser can always finish. Nothing if the work ran out or the search was stopped.
  std::optional<bool> CanWin(const Group& group, int spare_misses);

  // For a group that can be won, the likeliest letter that keeps it so. The group has two or more
  // words. Nothing as above.
  std::optional<words::Letter> WinningLetter(Group group, int spare_misses);

  // The bounds meet unless the work runs out or the search is stopped. The group is not empty.
  ForcedMisses Solve(Group group);

 private:
  bool Wins(const Group& group, int spare_misses);
  bool Search(Group group, int spare_misses);
  bool WinsEveryHit(const Group& group, words::Letter letter, int spare_misses);
  bool HasNoCover(const Group& group, int size);
  words::Word OrderLetters(LetterSurvey survey, words::LetterSet first, int words) const;

  // Moves the words without `letter` to the front and returns them. `beside` gets the letters that
  // are in every word with it.
  Group MissFamily(const Group& group, words::Letter letter, words::LetterSet& beside) const;

  Splitter& splitter_;
  CliqueCounter cliques_;
  SearchBudget& budget_;
  int helper_;
  int64_t work_ends_;
  bool gave_up_ = false;  // From then on no result means anything.
  std::vector<words::LetterSet> cover_words_;
};

// A position's index with all that one thread needs to solve it.
struct ExactSearch {
  ExactSearch(const WordIndex& index, SearchBudget& budget)
      : splitter(index), cliques(index), solver(splitter, cliques, budget) {}

  Splitter splitter;
  Cliques cliques;
  Solver solver;
};

// What can be said of candidates, at least one, without searching them.
ForcedMisses TrivialBounds(const rules::Candidates& candidates, words::LetterSet unguessed);

}  // namespace hangman::search
