#pragma once

#include <string>
#include <vector>

#include "cli_client/reports/challenge_grid.h"
#include "cli_client/state/challenge_keys.h"
#include "runtime/system/json.h"

namespace hangman::reports {

void PrintChallenge(const ChallengeGrid& grid);
std::string ChallengeCsv(const ChallengeGrid& grid);
void PrintChallengeJson(const v1::GetChallengeResultsResponse& results);

// One page that needs no other file, and runs no script.
std::string ChallengePage(const ChallengeGrid& grid);
// How every such page begins.
std::string ChallengePageOpening();

void PrintChallengeKeys(const std::vector<state::ChallengeKey>& keys);
system::Json ChallengeKeyJson(const state::ChallengeKey& key);

}  // namespace hangman::reports
