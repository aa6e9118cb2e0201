// Where the programs find and keep their files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "absl/status/statusor.h"

namespace hangman {

// An empty variable counts as unset.
std::optional<std::string> Environment(const char* name);

// Holds the bundled word lists: HANGMAN_DATA_DIR, or else share/hangman beside the program's
// folder.
std::filesystem::path DataFolder();

// Holds saved state: HANGMAN_STATE_DIR, or else "hangman" in the XDG state folder. It may not
// exist.
absl::StatusOr<std::filesystem::path> StateFolder();

// The --store of a chooser that was given none: an SQLite file in StateFolder().
absl::StatusOr<std::string> DefaultStore();

}  // namespace hangman
