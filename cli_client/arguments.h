// The kinds of value that several commands take.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/bots/line_bot.h"
#include "engine/strategies/registry.h"
#include "runtime/flags/command_line.h"
#include "runtime/rpc/channel.h"

namespace hangman {

// STRATEGY, STRATEGY@HOST:PORT, @HOST:PORT for a default strategy, or exec:COMMAND.
struct Endpoint {
  static absl::StatusOr<Endpoint> Parse(absl::string_view text);

  std::string name;  // As typed.
  std::string strategy;
  std::optional<Address> address;
  std::optional<std::string> command;
  bool embedded = false;  // In this process, whatever the environment says.
};

// N or A-B.
struct LengthRange {
  static absl::StatusOr<LengthRange> Parse(absl::string_view text);

  bool contains(int length) const { return shortest <= length && length <= longest; }
  std::string ToString() const;

  int shortest;
  int longest;
};

// Whether the value of --dictionary is a file rather than a name.
bool NamesFile(const std::string& argument);

// Flags that mean the same in every command.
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
