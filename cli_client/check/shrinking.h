// Makes the game that shows a chooser's fault short enough to follow by hand.
#pragma once

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "cli_client/check/findings.h"

namespace hangman::check {

// Drops guesses from the finding's game for as long as `judge` finds as bad a fault in what is
// left. It gives up after 15 seconds.
absl::StatusOr<Finding> Shrink(Finding found,
                               absl::FunctionRef<absl::StatusOr<Finding>(const GameScript&)> judge);

}  // namespace hangman::check
