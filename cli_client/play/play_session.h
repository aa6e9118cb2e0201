#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "cli_client/play/settings.h"
#include "cli_client/services.h"

namespace hangman {

struct PlayOptions {
  Endpoint chooser;
  Endpoint guesser;
  GivenSettings given;
  std::string dictionary = "common";
  std::optional<uint64_t> seed;
  ServicesOptions services;

  // At most one of these, but `words` may name the list of a saved game.
  std::optional<std::string> game;
  std::optional<std::string> words;
  bool daily = false;

  bool guide = false;
  bool plain = false;
  bool json = false;
  bool asks = true;
};

// One person's games in a row, until they leave.
absl::Status Sit(PlayOptions options);

// The command that plays a stored game from here.
std::string CommandToPlay(const std::string& id, const PlayOptions& options);

}  // namespace hangman
