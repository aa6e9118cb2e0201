// Shows what the guesser chose in an honest game, and what befell it.
#pragma once

#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

// These need a review that has a total.
void PrintPrices(const v1::Game& game, const v1::ReviewGameResponse& review);
void AddPrices(const v1::ReviewGameResponse& review, system::Json& json);

}  // namespace hangman::reports
