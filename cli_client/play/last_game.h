// The note in the state folder by which `hangman review` finds the last finished game.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "runtime/word_files/word_file.h"

namespace hangman {

struct LastGame {
  std::string id;
  std::string address;          // Of the chooser, if one was given with --chooser.
  std::string dictionary_file;  // If the list came from a file.
  ReadingOptions reading;
};

absl::Status SaveLastGame(const LastGame& game);
absl::StatusOr<LastGame> LoadLastGame();

}  // namespace hangman
