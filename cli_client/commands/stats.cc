#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/stats_report.h"
#include "cli_client/state/stats_file.h"
#include "cli_client/terminal/console.h"
#include "runtime/flags/command_line.h"

namespace hangman::commands {
namespace {

absl::Status ShowStats(bool json) {
  ASSIGN_OR_RETURN(const std::vector<state::FinishedGame> games, state::ReadStats(terminal::Warn));
  reports::PrintStats(games, json);
  return absl::OkStatus();
}

}  // namespace

void AddStats(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("stats", "Your wins, streaks and misses, by opponent.", R"(Examples:
  hangman stats
  hangman stats --json)");
  const auto json = std::make_shared<bool>();
  AddJsonFlag(command, *json);
  command.SetAction([json] { return ShowStats(*json); });
}

}  // namespace hangman::commands
