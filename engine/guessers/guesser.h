// What a guesser strategy is, and the registry of them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/guessers/knowledge.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/search/budget.h"

namespace hangman {

inline constexpr int kFineUnit = 1'000'000'000;

struct Advice {
  Letter letter = 0;
  // How the strategy rates each unguessed letter; higher is better.
  LetterCounts scores{};
  // The score that stands for 1, in a strategy that rates by fractions.
  int unit = 1;
  // The strategy that advised instead, if one did.
  absl::string_view turned_to;
  // Whether a win can be forced, if an exact search settled that. If it can, `letter` does it.
  std::optional<bool> forced_win;
  // A search ran out of work or memory, so the letter may not be the strategy's best.
  bool limit_reached = false;
};

// The game is in play and a letter is left to guess.
struct GuesserTurn {
  const Position& position;
  const Candidates& candidates;
  const Knowledge& knowledge;
};

// A strategy holds no state, and sees only what a person would.
struct Guesser {
  absl::string_view name;
  absl::string_view summary;
  // Whether `ngram` takes over when no candidate is left. If not, `advise` must cope with none.
  bool turns_to_ngram = false;
  // Whether it reads Knowledge::experience.
  bool learns = false;

  Advice (*advise)(const GuesserTurn& turn, SearchBudget& budget);
};

// Checks that there is a move to make, and asks `guesser` for it.
absl::StatusOr<Advice> Advise(const Guesser& guesser, const Position& position,
                              const Candidates& candidates, SearchBudget& budget,
                              const Knowledge& knowledge = {});

// `letters` with the advised one first, the others by falling score and then alphabetically.
std::vector<Letter> Rank(const Advice& advice, LetterSet letters);

std::span<const Guesser* const> Guessers();

absl::StatusOr<const Guesser*> FindGuesser(absl::string_view name);

const Guesser& FrequencyGuesser();
const Guesser& CoverageGuesser();
const Guesser& PerfectGuesser();
const Guesser& HunterGuesser();
const Guesser& NgramGuesser();
const Guesser& LearnerGuesser();

}  // namespace hangman
