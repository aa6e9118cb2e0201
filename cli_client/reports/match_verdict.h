// A match's answer in words: who is better, by how much, and how sure that is.
#pragma once

#include <string>
#include <vector>

#include "cli_client/referee/match_result.h"

namespace hangman::reports {

// A paragraph for each ranking.
std::vector<std::string> VerdictOn(const referee::MatchResult& result);

}  // namespace hangman::reports
