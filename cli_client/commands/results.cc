#include <memory>
#include <optional>
#include <string>

#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/reports/challenge_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"

namespace hangman::commands {
namespace {

struct ResultsFlags {
  std::string key;
  bool csv = false;
  std::optional<std::string> html;
  api::Endpoint chooser;
  std::string dictionary;
  ClientFlags client;
  bool json = false;
};

absl::Status ShowResults(ResultsFlags flags) {
  if (flags.key.empty())
    return absl::InvalidArgumentError("give the key that \"hangman set --words\" printed");
  if (flags.csv && flags.json) return absl::InvalidArgumentError("give --csv or --json, not both");
  flags.client.connect.saves_games = true;
  ClientSetup client(flags.client);
  RETURN_IF_ERROR(client.lists.Resolve(flags.dictionary).status());
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  v1::GetChallengeResultsRequest request;
  request.set_key(base::Printable(flags.key));
  ASSIGN_OR_RETURN(const auto results,
                   chooser.Call(&api::ChooserStub::GetChallengeResults, request, api::kLongCall));

  const reports::ChallengeGrid grid(results);
  if (flags.html) RETURN_IF_ERROR(system::WriteNewFile(*flags.html, reports::ChallengePage(grid)));
  if (flags.json) {
    reports::PrintChallengeJson(results);
  } else {
    (flags.csv ? reports::PrintChallengeCsv : reports::PrintChallenge)(grid);
  }
  return absl::OkStatus();
}

}  // namespace

void AddResults(flags::Command& program) {
  flags::Command& command = program.AddCommand("results", "How each player did in a challenge.",
                                               R"(KEY is the secret that "hangman set --words" gave.

Examples:
  hangman results KEY
  hangman results KEY --csv > week-3.csv
  hangman results KEY --html week-3.html)");
  const auto flags = std::make_shared<ResultsFlags>();
  command.AddOption({"KEY", "KEY", "The setter's key"}, flags->key, flags::ParseText);
  command.AddSwitch({"--csv", "Write CSV, for a spreadsheet"}, flags->csv);
  command.AddOption({"--html", "FILE", "Also write a page to this new file"}, flags->html,
                    flags::ParseText);
  AddServiceFlag(command, "chooser", flags->chooser);
  command.AddOption({"--dictionary", "FILE", "The challenge's list, if it was a file"},
                    flags->dictionary, flags::ParseText);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return ShowResults(*flags); });
}

}  // namespace hangman::commands
