// What a guesser strategy is, and how one is asked for a move.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/search/resources/budget.h"
#include "engine/strategies/knowledge.h"
#include "engine/strategies/parameters.h"

namespace hangman::strategies {

// The Advice::unit of a strategy whose scores are fractions.
inline constexpr int kFineUnit = 1'000'000'000;

struct Advice {
  words::Letter letter = 0;
  // How the strategy rates each unguessed letter; higher is better.
  words::LetterCounts scores{};
  // The score that stands for 1, in a strategy that rates by fractions.
  int unit = 1;
  // The strategy that advised instead, if one did.
  absl::string_view turned_to;
  // Whether a win can be forced, if an exact search settled that. If it can, `letter` does it.
  std::optional<bool> forced_win;
  // A search ran out of work or memory, so the letter may not be the strategy's best.
  bool limit_reached = false;
  // The chance that the word is none of the candidates, in a strategy that works that out.
  std::optional<double> unlisted;
  // A candidate that is so nearly sure that a person would say it rather than guess a letter.
  std::optional<words::WordId> word;
};

// A position for a guesser to move in. The game is in play, and a letter is left to guess.
struct GuesserTurn {
  const rules::Position& position;
  const rules::Candidates& candidates;
  Knowledge knowledge;
  // The same in every turn of one game. For chance that differs from turn to turn, use random().
  uint64_t seed = 0;
  std::span<const Parameter> parameters;

  base::Random random() const {
    return base::Random(base::Random::At(seed, position.guessed().size()));
  }
};

// A strategy holds no state, and sees only what a person would.
struct Guesser {
  // Calls `advise` with this strategy's own parameters.
  Advice Advise(GuesserTurn turn, search::SearchBudget& budget) const {
    turn.parameters = parameters;
    return advise(turn, budget);
  }

  absl::string_view name;
  absl::string_view summary;
  std::vector<Parameter> parameters;
  // It reads GuesserTurn::seed. If not, the same position always gets the same letter.
  bool uses_seed = false;
  // Its play depends on the words' weights.
  bool uses_weights = false;
  // It reads Knowledge::outcomes.
  bool learns = false;
  // It allows for unlisted words, so it may guess a letter that no candidate holds. Its scores are
  // each letter's chance of a hit.
  bool looks_beyond_candidates = false;
  // Takes over when no candidate is left. If it is null, `advise` must cope with none.
  Guesser (*without_candidates)() = nullptr;
  Advice (*advise)(const GuesserTurn& turn, search::SearchBudget& budget);
};

// Checks that there is a move to make, and asks `guesser` for it.
absl::StatusOr<Advice> AskForGuess(const Guesser& guesser, const GuesserTurn& turn,
                                   search::SearchBudget& budget);

// `letters` with the advised one first, the others by falling score and then alphabetically.
std::vector<words::Letter> Rank(const Advice& advice, words::LetterSet letters);

}  // namespace hangman::strategies
