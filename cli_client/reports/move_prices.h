// Splits the course of an honest game into what the guesser chose and what befell it.
#pragma once

#include <vector>

#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

// All are chances of winning, from 0 to 1. The next move's chance is `chance` - `cost` + `luck`.
struct MovePrice {
  double chance = 0;
  // What the best guess would have kept.
  double cost = 0;
  // What the answer added, or took away.
  double luck = 0;
  bool exact = false;
};

// One for each move, or none unless every move can be priced.
std::vector<MovePrice> PricesOf(const v1::Game& game, const v1::ReviewGameResponse& review);

// These need the prices of at least one move.
void PrintPrices(const v1::Game& game, const v1::ReviewGameResponse& review,
                 const std::vector<MovePrice>& prices);
void AddPrices(const v1::ReviewGameResponse& review, const std::vector<MovePrice>& prices,
               system::Json& json);

}  // namespace hangman::reports
