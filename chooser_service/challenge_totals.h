// What the games of a challenge add up to.
#pragma once

#include "hangman/v1/challenge.pb.h"

namespace hangman::chooser_service {

// Sets each player's totals and the hardest words, from the games in `results`.
void AddTotals(v1::GetChallengeResultsResponse& results);

}  // namespace hangman::chooser_service
