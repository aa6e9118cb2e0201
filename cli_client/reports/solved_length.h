// What `solve` says of a length, against each kind of chooser.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli_client/terminal/table.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

std::vector<terminal::Table::Heading> HeadingsAgainst(v1::Opponent against);
std::vector<std::string> SolvedCells(const v1::SolveResponse& solved);
// The lines under the table of all the lengths.
std::vector<std::string> NotesAgainst(v1::Opponent against,
                                      const std::map<int, v1::SolveResponse>& solved);

system::Json SolvedJson(const v1::SolveResponse& solved);

// Such as "33.70-33.76%". The bounds are rounded outwards.
std::string WinRateText(const v1::Equilibrium& equilibrium);

}  // namespace hangman::reports
