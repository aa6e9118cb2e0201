#pragma once

#include <string>

#include "cli_client/reports/challenge_grid.h"

namespace hangman::reports {

void PrintChallenge(const ChallengeGrid& grid);
void PrintChallengeCsv(const ChallengeGrid& grid);
void PrintChallengeJson(const v1::GetChallengeResultsResponse& results);

// One page that needs no other file, and runs no script.
std::string ChallengePage(const ChallengeGrid& grid);

}  // namespace hangman::reports
