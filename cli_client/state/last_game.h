#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "runtime/word_files/word_file.h"

namespace hangman::state {

// All that it takes to find a saved game again.
struct GameLocation {
  // The command that goes on with it.
  std::string CommandToPlay() const;

  std::string id;
  std::string address;          // Of the chooser, if one was given with --chooser.
  std::string dictionary_file;  // A full path, if the list came from a file.
  word_files::ReadingOptions reading;
};

// The note in the state folder by which `hangman review` finds the last finished game.
absl::Status SaveLastGame(const GameLocation& game);
absl::StatusOr<GameLocation> LoadLastGame();

}  // namespace hangman::state
