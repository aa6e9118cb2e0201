// Where the programs find and keep their files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "absl/status/statusor.h"

namespace hangman::system {

// An empty variable counts as unset.
std::optional<std::string> Environment(const char* name);

// Holds the program that is running.
std::filesystem::path ProgramFolder();

// Holds the bundled word lists and the page: share/hangman beside the program's folder.
std::filesystem::path SharedFolder();

// Holds saved state: HANGMAN_STATE_DIR, or else "hangman" in the XDG state folder. It may not
// exist.
absl::StatusOr<std::filesystem::path> StateFolder();

// Makes that folder, or one within it, for its owner alone. A HANGMAN_STATE_DIR that exists keeps
// its permissions, since it may serve for more than this. A failure shows when a file is written
// there.
absl::StatusOr<std::filesystem::path> MakeStateFolder(const std::string& subfolder = "");

// The stores of a chooser and a guesser that were given none.
inline constexpr const char* kGamesFile = "games.sqlite";
inline constexpr const char* kLearnerFile = "learner.sqlite";

// The URL of an SQLite file in the state folder, which is made if need be.
absl::StatusOr<std::string> StoreInStateFolder(const std::string& file);

}  // namespace hangman::system
