#pragma once

#include <vector>

#include "cli_client/check/check_bot.h"

namespace hangman::reports {

void PrintChecksAsTable(const std::vector<check::CheckedBot>& bots);
void PrintChecksAsJson(const std::vector<check::CheckedBot>& bots);

}  // namespace hangman::reports
