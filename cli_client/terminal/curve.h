#pragma once

#include <span>
#include <string>

#include "cli_client/terminal/style.h"

namespace hangman::terminal {

// A column for each share, from 0 to 1, scaled to the highest. `end` labels the last.
Lines DrawCurve(std::span<const double> shares, const std::string& end);

}  // namespace hangman::terminal
