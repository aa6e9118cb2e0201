// Flags and help that mean the same in every command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "cli_client/api/endpoint.h"
#include "cli_client/bots/line_bot.h"
#include "runtime/flags/command_line.h"

namespace hangman::commands {

// A line for each built-in strategy.
std::string ChooserHelp();
std::string GuesserHelp();

// A pattern such as "---s" or "--" would pass for a flag. So this takes the arguments between
// `command` and its flags out of `arguments`.
std::optional<std::string> TakeBoard(absl::string_view command,
                                     std::vector<std::string>& arguments);

absl::StatusOr<absl::Duration> ParseTime(absl::string_view text);
absl::StatusOr<int> ParseJobs(absl::string_view text);
absl::StatusOr<int> ParseCountUpTo(absl::string_view text, int most);

flags::Flag DictionaryFlag(absl::string_view usual);

void AddBotFlags(flags::Command& command, bots::BotOptions& bots,
                 const std::string& default_timeout);
void AddDictionaryFlag(flags::Command& command, std::string& dictionary);
void AddGuessedFlag(flags::Command& command, std::string& guessed);
void AddJsonFlag(flags::Command& command, bool& json);
void AddMissesFlag(flags::Command& command, std::optional<int>& misses);
void AddMissesLeftFlag(flags::Command& command, int& misses_left);
void AddPlainFlag(flags::Command& command, bool& plain);
void AddSeedFlag(flags::Command& command, std::optional<uint64_t>& seed);

// --chooser or --guesser, in a command that needs the service but none of its strategies.
void AddServiceFlag(flags::Command& command, const std::string& role, api::Endpoint& player);

}  // namespace hangman::commands
