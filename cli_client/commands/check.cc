#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cli_client/check/conformance.h"
#include "cli_client/check/likeness.h"
#include "cli_client/commands/commands.h"
#include "cli_client/views/progress.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman {
namespace {

constexpr absl::Duration kCheckMoveTimeout = absl::Seconds(10);
constexpr std::array<const char*, 3> kVerdictNames = {"pass", "tie", "fail"};

struct CheckFlags {
  std::vector<Endpoint> bots;
  std::optional<ReferenceStrategy> like;
  std::string dictionary = std::string(kDefaultDictionary);
  std::optional<uint64_t> seed;
  ServicesOptions services;
  bool json = false;
};

struct CheckedBot {
  std::string name;
  std::optional<Side> side;
  Findings findings;
};

// Tries the bot as a chooser and then as a guesser, unless --like says which it is.
absl::StatusOr<ConnectedPlayer> EnterBot(const CheckFlags& flags, Services& services,
                                         const Endpoint& bot, const NamedDictionary& list) {
  const v1::DictionaryRef ref = RefTo(list);
  if (flags.like) return ConnectedPlayer::Enter(services, flags.like->side, bot, ref);
  absl::StatusOr<ConnectedPlayer> chooser =
      ConnectedPlayer::Enter(services, Side::kChooser, bot, ref);
  const bool wrong_side = absl::IsUnimplemented(chooser.status());
  if (!wrong_side && !absl::IsInvalidArgument(chooser.status())) return chooser;
  absl::StatusOr<ConnectedPlayer> guesser =
      ConnectedPlayer::Enter(services, Side::kGuesser, bot, ref);
  return guesser.ok() || wrong_side ? guesser : chooser;
}

absl::StatusOr<CheckedBot> CheckBot(const CheckFlags& flags, const Endpoint& player,
                                    Services& services, const NamedDictionary& list) {
  CheckedBot checked = {.name = player.name};
  Findings& findings = checked.findings;
  const absl::StatusOr<ConnectedPlayer> bot = EnterBot(flags, services, player, list);
  const bool other_list =
      absl::IsNotFound(bot.status()) || absl::IsFailedPrecondition(bot.status());
  findings.Expect(Check::kStart, bot.ok() || other_list, std::string(bot.status().message()));
  if (bot.ok() || other_list)
    findings.Expect(Check::kList, bot.ok(), std::string(bot.status().message()));
  if (!bot.ok()) return checked;

  checked.side = bot->calls->side();
  const TimeLimits rules = {.move_timeout = flags.services.bots.move_timeout};
  const uint64_t seed = flags.seed.value_or(0);
  CheckPlay(list.dictionary, *bot, rules, seed, findings);
  if (findings.Failed(Check::kClock)) return checked;
  if (!player.command && checked.side == Side::kChooser) {
    ASSIGN_OR_RETURN(const ChooserClient client, services.Chooser(player));
    CheckApi(client, *bot, list, findings);
  } else if (!player.command) {
    ASSIGN_OR_RETURN(const GuesserClient client, services.Guesser(player));
    CheckApi(client, *bot, list, findings);
  }
  if (flags.like) {
    ClockedPlayer seat(bot->calls, rules, /*batches=*/false);
    const absl::StatusOr<Finding> likeness =
        CompareWithTextbook(*flags.like, services, list, seat, seed);
    findings.Note(Check::kLike,
                  likeness.value_or(Finding{.verdict = Verdict::kFail,
                                            .detail = std::string(likeness.status().message())}));
  }
  return checked;
}

bool Passed(const CheckedBot& bot) {
  return std::ranges::none_of(bot.findings.all(),
                              [&](const auto& entry) { return bot.findings.Failed(entry.first); });
}

void PrintChecksAsJson(const std::vector<CheckedBot>& bots) {
  Json rows = Json::array();
  for (const CheckedBot& bot : bots) {
    Json row = {{"bot", bot.name},
                {"role", bot.side ? Json(NameOf(*bot.side)) : Json()},
                {"passed", Passed(bot)}};
    for (const auto& [check, finding] : bot.findings.all()) {
      row["checks"][kCheckNames[static_cast<size_t>(check)]] = {
          {"result", kVerdictNames[static_cast<size_t>(finding.verdict)]},
          {"detail", finding.detail}};
    }
    rows.push_back(row);
  }
  SayJson({{"bots", rows}});
}

void PrintChecksAsTable(const std::vector<CheckedBot>& bots) {
  std::set<Check> columns;
  for (const CheckedBot& bot : bots) {
    for (const auto& [check, finding] : bot.findings.all()) columns.insert(check);
  }
  std::vector<Table::Heading> headings = {{"Bot", Table::Align::kLeft}};
  for (const Check check : columns) {
    headings.push_back({kCheckNames[static_cast<size_t>(check)], Table::Align::kLeft});
  }
  Table table(headings);
  constexpr std::array<const char*, 3> kMarks = {"ok", "tie", "FAIL"};
  for (const CheckedBot& bot : bots) {
    std::vector<std::string> cells = {bot.name};
    for (const Check check : columns) {
      const auto found = bot.findings.all().find(check);
      const bool ran = found != bot.findings.all().end();
      cells.emplace_back(ran ? kMarks[static_cast<size_t>(found->second.verdict)] : "-");
    }
    table.AddRow(cells);
  }
  table.Print();
  for (const CheckedBot& bot : bots) {
    if (Passed(bot)) continue;
    Say();
    Say(bot.name);
    for (const auto& [check, finding] : bot.findings.all()) {
      if (finding.verdict == Verdict::kPass) continue;
      Say(absl::StrCat("  ", kCheckNames[static_cast<size_t>(check)], ": ", finding.detail));
    }
  }
}

absl::Status CheckBots(CheckFlags flags) {
  if (flags.bots.empty()) {
    return absl::InvalidArgumentError("name a bot, as in: hangman check 'exec:java Chooser.java'");
  }
  flags.services.pings = Pings::kNever;
  flags.services.bots.move_timeout = flags.services.bots.move_timeout.value_or(kCheckMoveTimeout);
  Services services(flags.services);
  ASSIGN_OR_RETURN(const NamedDictionary* list,
                   services.RefereesWords(flags.dictionary, flags.bots));

  std::vector<CheckedBot> bots;
  for (const Endpoint& player : flags.bots) {
    Progress progress;
    progress.ShowNow(std::ssize(bots), std::ssize(flags.bots), player.name);
    ASSIGN_OR_RETURN(bots.emplace_back(), CheckBot(flags, player, services, *list));
    services.StopPrograms();
  }
  (flags.json ? PrintChecksAsJson : PrintChecksAsTable)(bots);
  const auto failed = std::ssize(bots) - std::ranges::count_if(bots, Passed);
  if (failed == 0) return absl::OkStatus();
  return absl::AbortedError(
      absl::StrCat(failed, " of ", Counted(std::ssize(bots), "bot"), " did not pass"));
}

}  // namespace

void AddCheck(Command& program) {
  Command& command =
      program.AddCommand("check", "Whether bots keep the rules, or match the textbook.",
                         R"(The exit status is 1 unless every bot passes every check.

Examples:
  hangman check 'exec:java Chooser.java' --like evil
  hangman check mine@127.0.0.1:6000 --dictionary common
  hangman check exec:ann/guesser exec:bob/guesser --like frequency --json)");
  const auto flags = std::make_shared<CheckFlags>();
  command.AddList({.name = "BOT", .value = "B", .help = "STRATEGY@HOST:PORT or exec:COMMAND"},
                  flags->bots, Endpoint::Parse);
  command.AddOption({.name = "--like",
                     .value = "STRATEGY",
                     .help = "Compare with one of: " + ReferenceStrategy::Names()},
                    flags->like, ReferenceStrategy::Parse);
  AddDictionaryFlag(command, flags->dictionary);
  AddSeedFlag(command, flags->seed);
  AddBotFlags(command, flags->services.bots, "10s");
  AddJsonFlag(command, flags->json);
  AddServicesFlags(command, flags->services);
  command.SetAction([flags] { return CheckBots(*flags); });
}

}  // namespace hangman
