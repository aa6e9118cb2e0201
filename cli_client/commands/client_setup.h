// How a command gets its word lists and its services.
#pragma once

#include <string>

#include "cli_client/api/word_lists.h"
#include "cli_client/embedded/connector.h"
#include "cli_client/state/last_game.h"
#include "cli_client/terminal/console.h"
#include "runtime/flags/command_line.h"

namespace hangman {

struct ClientFlags {
  ReadingOptions reading;
  ConnectOptions connect = {.bots = {.warn = Warn}};
};

// The flags for reading lists, calling services and limiting searches. They go after all others.
void AddClientFlags(Command& command, ClientFlags& flags);

struct ClientSetup {
  explicit ClientSetup(const ClientFlags& flags);

  WordLists lists;
  Connector connector;
};

// Where the games of `chooser` are saved, with `dictionary` as the user named it.
GameLocation LocationFor(const Endpoint& chooser, const std::string& dictionary,
                         const ReadingOptions& reading);

}  // namespace hangman
