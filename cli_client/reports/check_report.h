#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "cli_client/check/check_bot.h"

namespace hangman::reports {

// In these, `list_flags` are the arguments that give another command the same word list.

// Whether one bot passed, and each of its faults.
std::vector<std::string> VerdictOnBot(const check::CheckedBot& bot,
                                      std::span<const std::string> list_flags);

void PrintChecksAsTable(const std::vector<check::CheckedBot>& bots);
void PrintChecksAsJson(const std::vector<check::CheckedBot>& bots,
                       std::span<const std::string> list_flags);

// Gradescope's results.json, with a point for each check, and how every such file of ours begins.
std::string GradescopeResults(const std::vector<check::CheckedBot>& bots,
                              std::span<const std::string> list_flags);
inline constexpr absl::string_view kGradescopeOpening = R"({"output":"hangman check:)";

}  // namespace hangman::reports
