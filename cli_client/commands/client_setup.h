// How a command gets its word lists and its services.
#pragma once

#include <string>

#include "cli_client/api/word_lists.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/state/game_location.h"
#include "cli_client/terminal/console.h"
#include "runtime/flags/command_line.h"

namespace hangman::commands {

struct ClientFlags {
  word_files::ReadingOptions reading;
  embedded::ConnectOptions connect = {.bots = {.warn = terminal::Warn}};
};

void AddCallingFlags(flags::Command& command, embedded::ConnectOptions& connect);

// The flags for reading lists, calling services and limiting searches. They go after all others.
void AddClientFlags(flags::Command& command, ClientFlags& flags);

struct ClientSetup {
  explicit ClientSetup(const ClientFlags& flags);

  api::WordLists lists;
  embedded::Connector connector;
};

// Where the games of `chooser` are saved, with `dictionary` as the user named it.
state::GameLocation LocationFor(const api::Endpoint& chooser, const std::string& dictionary,
                                const word_files::ReadingOptions& reading);

// The reverse: fills in whichever of these the user did not give.
absl::Status TakeFromLocation(const state::GameLocation& location, api::Endpoint& chooser,
                              std::string& dictionary, word_files::ReadingOptions& reading);

}  // namespace hangman::commands
