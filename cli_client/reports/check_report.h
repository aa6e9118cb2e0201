#pragma once

#include <vector>

#include "cli_client/check/check_bot.h"

namespace hangman {

void PrintChecksAsTable(const std::vector<CheckedBot>& bots);
void PrintChecksAsJson(const std::vector<CheckedBot>& bots);

}  // namespace hangman
