// Flags and help that mean the same in every command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/api/endpoint.h"
#include "cli_client/api/lengths.h"
#include "cli_client/bots/line_bot.h"
#include "engine/strategies/registry.h"
#include "runtime/flags/command_line.h"
#include "runtime/rpc/channel.h"

namespace hangman {

// The list of the commands that deal a word to a person.
inline constexpr absl::string_view kPlayDictionary = "common";

// A line for each built-in strategy.
std::string ChooserHelp();
std::string GuesserHelp();

void AddBotFlags(Command& command, BotOptions& bots, const std::string& default_timeout);
void AddDictionaryFlag(Command& command, std::string& dictionary);
void AddGuessedFlag(Command& command, std::string& guessed);
void AddGuesserFlag(Command& command, Endpoint& guesser);
void AddJsonFlag(Command& command, bool& json);
void AddMissesFlag(Command& command, std::optional<int>& misses);
void AddPlainFlag(Command& command, bool& plain);
void AddSeedFlag(Command& command, std::optional<uint64_t>& seed);

// --chooser or --guesser, in a command that needs the service but none of its strategies.
void AddServiceFlag(Command& command, const std::string& role, Endpoint& player);

}  // namespace hangman
