#include "cli_client/commands/common_flags.h"

#include <algorithm>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"

namespace hangman::commands {
namespace {

template <typename Strategy>
std::string ListStrategies(std::string help, std::span<const Strategy> strategies) {
  for (const Strategy& strategy : strategies) {
    absl::StrAppendFormat(&help, "  %-10s %s\n", strategy.name, strategy.summary);
    for (const strategies::Parameter& parameter : strategy.parameters) {
      absl::StrAppendFormat(&help, "%13s%s:%s=%s sets the %s\n%15s(%s)\n", "", strategy.name,
                            parameter.name, parameter.ValueText(), parameter.summary, "",
                            parameter.ValidValues());
    }
  }
  return help;
}

// A pattern may begin with dashes too, but only a flag goes on as "--misses-left" does.
bool LooksLikeFlag(absl::string_view argument) {
  if (argument == "-h") return true;
  const absl::string_view name = argument.substr(0, argument.find('='));
  return name.size() > 3 && absl::StartsWith(name, "--") && name[2] != '-' &&
         !absl::EndsWith(name, "-") && !absl::StrContains(name.substr(2), "--") &&
         name.find_first_of("_?. ") == absl::string_view::npos;
}

}  // namespace

std::optional<std::string> TakeBoard(absl::string_view command,
                                     std::vector<std::string>& arguments) {
  if (arguments.size() < 2 || arguments[0] != command || arguments[1] == "--help")
    return std::nullopt;
  const auto first = arguments.begin() + 1;
  const auto end =
      LooksLikeFlag(*first) ? first + 1 : std::find_if(first, arguments.end(), LooksLikeFlag);
  std::string board = base::AsUtf8(absl::StrJoin(first, end, " "));
  arguments.erase(first, end);
  return board;
}

std::string ChooserHelp() { return ListStrategies("Choosers:\n", strategies::Choosers()); }
std::string GuesserHelp() { return ListStrategies("Guessers:\n", strategies::Guessers()); }

absl::StatusOr<absl::Duration> ParseTime(absl::string_view text) {
  absl::Duration time;
  const bool read =
      absl::ParseDuration(text, &time) || absl::ParseDuration(absl::StrCat(text, "s"), &time);
  if (read && time > absl::ZeroDuration()) return time;
  return absl::InvalidArgumentError(base::Quote(text) + " is not a time such as 500ms, 2s or 1m");
}

absl::StatusOr<int> ParseCountUpTo(absl::string_view text, int most) {
  absl::StatusOr<int> count = base::ParseCount(text);
  if (count.ok() && *count > most)
    return absl::InvalidArgumentError(absl::StrCat("the most is ", most));
  return count;
}

absl::StatusOr<int> ParseJobs(absl::string_view text) { return ParseCountUpTo(text, 256); }

void AddBotFlags(flags::Command& command, bots::BotOptions& bots,
                 const std::string& default_timeout) {
  command.AddOption(
      {"--move-timeout", "T", "Such as 500ms or 2s\n(default " + default_timeout + ")"},
      bots.move_timeout, ParseTime);
  command.AddOption({"--bot-log", "FILE", "Append exec: bots' standard error to FILE"},
                    bots.log_file, flags::ParseText);
}

flags::Flag DictionaryFlag(absl::string_view usual) {
  return {"--dictionary", "NAME|FILE",
          absl::StrCat("everyday, common, english, scrabble or your own\n(default ", usual, ")")};
}

void AddDictionaryFlag(flags::Command& command, std::string& dictionary) {
  command.AddOption(DictionaryFlag(dictionary), dictionary, flags::ParseText);
}

void AddGuessedFlag(flags::Command& command, std::string& guessed) {
  command.AddOption({"--guessed", "LETTERS", "Letters tried; those shown may be left out"}, guessed,
                    [](absl::string_view text) -> absl::StatusOr<std::string> {
                      std::string letters = base::AsUtf8(text);
                      // People also write "a,e,i" and "a e i".
                      std::erase_if(letters, [](char c) { return c == ',' || c == ' '; });
                      return letters;
                    });
}

void AddServiceFlag(flags::Command& command, const std::string& role, api::Endpoint& player) {
  command.AddOption({"--" + role, "@HOST:PORT", "The " + role + " service to ask"}, player,
                    api::Endpoint::Parse);
}

void AddPlainFlag(flags::Command& command, bool& plain) {
  command.AddSwitch({"--plain", "Line by line, as suits a screen reader"}, plain);
}

void AddJsonFlag(flags::Command& command, bool& json) {
  command.AddSwitch({"--json", "Write JSON, and ask nothing"}, json);
}

void AddMissesFlag(flags::Command& command, std::optional<int>& misses) {
  command.AddOption({"--misses", "N", "The Nth miss loses (default 6)"}, misses, base::ParseCount);
}

void AddMissesLeftFlag(flags::Command& command, int& misses_left) {
  command.AddOption({"--misses-left", "N", "Default: 6 less the misses so far, and at least 1"},
                    misses_left, base::ParseCount);
}

void AddSeedFlag(flags::Command& command, std::optional<uint64_t>& seed) {
  command.AddOption({"--seed", "N", "The same seed gives the same games"}, seed, flags::ParseSeed);
}

}  // namespace hangman::commands
