#include <algorithm>
#include <array>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/embedded/stand_ins.h"
#include "cli_client/reports/challenge_report.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"

namespace hangman::commands {
namespace {

struct ResultsFlags {
  bool changes() const { return removed || released || closes || reopens || deletes; }

  std::string key;
  bool csv = false;
  std::optional<std::string> html;
  std::optional<std::string> removed;
  std::optional<std::string> released;
  bool closes = false;
  bool reopens = false;
  bool deletes = false;
  bool forgets = false;
  api::Endpoint chooser;
  std::string dictionary;  // Not used. Earlier releases needed it.
  ClientFlags client;
  bool json = false;
};

absl::Status CheckResultsUsage(const ResultsFlags& flags) {
  if (flags.key.empty() && (flags.changes() || flags.forgets || flags.csv || flags.html))
    return absl::InvalidArgumentError("give the challenge's key; \"hangman results\" lists yours");
  if (flags.csv && flags.json) return absl::InvalidArgumentError("give --csv or --json, not both");
  if (std::ranges::count(std::array{flags.removed.has_value(), flags.released.has_value(),
                                    flags.closes, flags.reopens, flags.deletes},
                         true) > 1) {
    return absl::InvalidArgumentError(
        "give only one of --remove, --release, --close, --reopen and --delete");
  }
  if (flags.deletes && (flags.csv || flags.html))
    return absl::InvalidArgumentError("save the results first, and then give --delete alone");
  return flags.html ? system::CheckReport(*flags.html, reports::ChallengePageOpening())
                    : absl::OkStatus();
}

void ListChallenges(bool json) {
  const std::vector<state::ChallengeKey> keys = state::ChallengeKeys(terminal::Warn);
  if (json) {
    system::Json list = system::Json::array();
    for (const state::ChallengeKey& key : keys) list.push_back(reports::ChallengeKeyJson(key));
    terminal::SayJson({{"challenges", list}});
  } else {
    reports::PrintChallengeKeys(keys);
  }
}

absl::Status DeleteChallenge(const ResultsFlags& flags, const api::ChooserClient& chooser) {
  v1::DeleteChallengeRequest request;
  request.set_key(flags.key);
  RETURN_IF_ERROR(
      chooser.Call(&api::ChooserStub::DeleteChallenge, request, api::kLongCall).status());
  state::ForgetChallengeKey(flags.key);
  if (flags.json) {
    terminal::SayJson({{"deleted", true}});
  } else {
    terminal::Say("The challenge is deleted, with all its games.");
  }
  return absl::OkStatus();
}

absl::Status ChangeChallenge(const ResultsFlags& flags, const api::ChooserClient& chooser) {
  v1::UpdateChallengeRequest request;
  request.set_key(flags.key);
  std::string done;
  if (flags.removed) {
    request.set_remove_player(base::AsUtf8(*flags.removed));
    done = absl::StrCat("Removed ", base::Quote(*flags.removed), " and their games.");
  } else if (flags.released) {
    request.set_release_player(base::AsUtf8(*flags.released));
    done = absl::StrCat("Whoever plays next as ", base::Quote(*flags.released),
                        " needs no secret, and may set one.");
  } else {
    request.set_closed(flags.closes);
    done = flags.closes ? "Closed: nobody can play until you give --reopen." : "It is open again.";
  }
  RETURN_IF_ERROR(
      chooser.Call(&api::ChooserStub::UpdateChallenge, request, api::kLongCall).status());
  if (!flags.json && !flags.csv) terminal::SayEach({done, ""});
  return absl::OkStatus();
}

absl::Status ShowResults(ResultsFlags flags) {
  RETURN_IF_ERROR(CheckResultsUsage(flags));
  if (flags.key.empty()) {
    ListChallenges(flags.json);
    return absl::OkStatus();
  }
  flags.key = base::Printable(flags.key);
  flags.client.connect.saves_games = true;
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const api::ChooserClient chooser,
                   client.connector.ConnectChooser(flags.chooser));
  if (flags.deletes) return DeleteChallenge(flags, chooser);
  if (flags.changes()) RETURN_IF_ERROR(ChangeChallenge(flags, chooser));
  ASSIGN_OR_RETURN(const auto results, embedded::ChallengeResults(chooser, flags.key));

  if (flags.forgets) state::ForgetChallengeKey(flags.key);

  const reports::ChallengeGrid grid(results);
  if (flags.html) {
    RETURN_IF_ERROR(system::WriteReport(*flags.html, reports::ChallengePageOpening(),
                                        reports::ChallengePage(grid)));
  }
  if (flags.json) {
    reports::PrintChallengeJson(results);
  } else if (flags.csv) {
    std::cout << reports::ChallengeCsv(grid);
  } else {
    reports::PrintChallenge(grid);
  }
  return absl::OkStatus();
}

}  // namespace

void AddResults(flags::Command& program) {
  flags::Command& command = program.AddCommand(
      "results", "How each player did in a challenge.",
      R"(KEY is the secret that "hangman set --words" gave. Without it, this lists the
challenges that you have set, with their keys.

Examples:
  hangman results
  hangman results KEY
  hangman results KEY --csv > week-3.csv
  hangman results KEY --html week-3.html
  hangman results KEY --remove "Mickey Mouse"
  hangman results KEY --close)");
  const auto flags = std::make_shared<ResultsFlags>();
  command.AddOption({"KEY", "KEY", "The setter's key"}, flags->key, flags::ParseText);
  command.AddSwitch({"--csv", "Write CSV, for a spreadsheet"}, flags->csv);
  command.AddOption({"--html", "FILE", "Also write a page, or replace an earlier one"}, flags->html,
                    flags::ParseText);
  command.AddOption({"--remove", "NAME", "Delete this player and their games"}, flags->removed,
                    flags::ParseText);
  command.AddOption({"--release", "NAME", "Let this player in without their secret"},
                    flags->released, flags::ParseText);
  command.AddSwitch({"--close", "Stop all play, and keep the results"}, flags->closes);
  command.AddSwitch({"--reopen", "Let play go on"}, flags->reopens);
  command.AddSwitch({"--delete", "Delete the challenge and its results"}, flags->deletes);
  command.AddSwitch({"--forget", "Take the key off this account's list"}, flags->forgets);
  AddServiceFlag(command, "chooser", flags->chooser);
  command.AddOption({"--dictionary", "FILE", "Ignored: results need no list"}, flags->dictionary,
                    flags::ParseText);
  AddJsonFlag(command, flags->json);
  AddClientFlags(command, flags->client);
  command.SetAction([flags] { return ShowResults(*flags); });
}

}  // namespace hangman::commands
