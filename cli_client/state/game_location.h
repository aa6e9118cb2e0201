#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "runtime/system/note.h"
#include "runtime/word_files/word_file.h"

namespace hangman::state {

// All that it takes to find a saved game again.
struct GameLocation {
  // The command that goes on with it.
  std::string CommandToPlay() const;
  // The flags that give its chooser, its list and its theme, each after a space.
  std::string Flags() const;

  std::string id;
  std::string address;          // Of the chooser, if one was given with --chooser.
  std::string dictionary_file;  // A full path, if the list came from a file.
  word_files::ReadingOptions reading;
  std::string theme;  // If it is not the default.
  // For a player of a challenge, whose games are found by these instead of the id.
  std::string challenge;
  std::string name;
};

absl::Status WriteLocation(const system::Note& note, const GameLocation& game);
// NOT_FOUND if there is no such note.
absl::StatusOr<GameLocation> ReadLocation(const system::Note& note);

}  // namespace hangman::state
