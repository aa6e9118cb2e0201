// Says in a few plain sentences what mattered in a game.
#pragma once

#include "hangman/v1/guesser.pb.h"

namespace hangman::guesser_service {

// `review` has its steps and prices, and is of `request`.
void AddSummary(const v1::ReviewGameRequest& request, bool word_is_unlisted,
                v1::ReviewGameResponse& review);

}  // namespace hangman::guesser_service
