#pragma once

#include <optional>
#include <string>

#include "cli_client/referee/journal.h"
#include "engine/words/alphabet.h"
#include "hangman/v1/chooser.pb.h"

namespace hangman::referee {

// One game of a journal, with the settings that it takes to review it.
struct JournalGame {
  // Without a number, the last game.
  static absl::StatusOr<JournalGame> Find(const std::string& path, std::optional<int> number);

  // The game as a chooser would show it. `alphabet` is that of `dictionary`.
  absl::StatusOr<v1::Game> ToMessage(const words::Alphabet& alphabet) const;

  JournalEntry entry;
  v1::DictionaryRef dictionary;
  int misses;
};

}  // namespace hangman::referee
