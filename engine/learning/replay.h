// Learning from a chooser that picks by chance. One game says little about a move then, as it shows
// only one of the words that fitted. So the learner plays its moves out against them all.
#pragma once

#include "engine/learning/hangman_moves.h"

namespace hangman::learning {

// Credits each of the learner's options in a position with the candidates that it wins and loses,
// if `coverage` plays on from there. A learner that takes the best of those everywhere wins at
// least as many words as `coverage`. There are no credits if its first option wins them all.
Credits ReplayOptions(absl::string_view list, const rules::Position& position,
                      const rules::Candidates& candidates);

// The candidates that the learner wins from `position`. Without `outcomes`, it knows nothing.
int WordsWon(const OutcomeTable* outcomes, absl::string_view list, const rules::Position& position,
             const rules::Candidates& candidates);

}  // namespace hangman::learning
