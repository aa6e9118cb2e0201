// Judges the moves of a game.
#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "engine/rules/candidates.h"
#include "engine/rules/position.h"
#include "engine/search/resources/budget.h"
#include "engine/search/solver.h"

namespace hangman::strategies {

// How the guesser stands in a position.
struct Assessment {
  // Nothing at the end of the game, or if no word of the list fits.
  std::optional<search::ForcedMisses> forced;
  // What `perfect` would guess; set along with `forced`.
  words::Letter best = 0;
  // Whether the guesser has won or can force a win; nothing if that is not known.
  std::optional<bool> winning;
};

absl::StatusOr<Assessment> Assess(const rules::Position& position,
                                  const rules::Candidates& candidates,
                                  search::SearchBudget& budget);

// Whether the move between two positions gave up a forced win.
inline bool ThrewAway(const Assessment& before, const Assessment& after) {
  return before.winning == true && after.winning == false;
}

}  // namespace hangman::strategies
