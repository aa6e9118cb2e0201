#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/stats_report.h"
#include "cli_client/state/stats_file.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

absl::Status ShowStats(bool json) {
  ASSIGN_OR_RETURN(const std::vector<FinishedGame> games, ReadStats(Warn));
  PrintStats(games, json);
  return absl::OkStatus();
}

}  // namespace

void AddStats(Command& program) {
  Command& command =
      program.AddCommand("stats", "Your wins, streaks and misses, by opponent.", R"(Examples:
  hangman stats
  hangman stats --json)");
  const auto json = std::make_shared<bool>();
  AddJsonFlag(command, *json);
  command.SetAction([json] { return ShowStats(*json); });
}

}  // namespace hangman
