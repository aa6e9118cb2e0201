#pragma once

#include "cli_client/terminal/style.h"
#include "engine/learning/tictactoe.h"
#include "hangman/v1/learner.pb.h"

namespace hangman::games {

// A free square shows its key, from 1 to 9, and its score with a shade and a mark.
terminal::Lines DrawGrid(const learning::TicTacToe& game,
                         const v1::GetTicTacToeMoveResponse& advice);

}  // namespace hangman::games
