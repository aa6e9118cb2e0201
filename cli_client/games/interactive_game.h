#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/api/remote_game.h"
#include "cli_client/games/adviser.h"

namespace hangman::games {

// Where a game stands in a spelling list or a challenge.
struct ListProgress {
  int number = 0;  // From 1.
  int words = 0;
  std::string player;               // In a challenge.
  std::vector<std::string> missed;  // Before this one.
};

// One game as a person meets it: what they may type, and what they are told. How that looks is up
// to a GameUi.
struct InteractiveGame {
  struct Reply {
    enum Kind : uint8_t { kStays, kMoved, kLeaves };

    Kind kind = kStays;
    std::vector<std::string> sentences;
  };

  // Makes the move that was typed: a letter, "/word TEXT", "/clue" or "/resign".
  absl::StatusOr<v1::Move> Move(absl::string_view line);
  // The same, or any other command, with what to say to it. Fails only if the game cannot go on.
  absl::StatusOr<Reply> Take(absl::string_view line);

  // Such as "You play against evil."
  std::string Title() const;

  // Empty without `guides`, and if the guesser cannot be had: then `sentences` says why.
  reports::LetterShades Guide(std::vector<std::string>& sentences);

  // What shows that the chooser keeps to one word.
  std::vector<std::string> Proof() const;

  // Once the game is over.
  std::vector<std::string> Ending() const;

  api::RemoteGame remote;
  Adviser& adviser;
  std::string alphabet;
  std::string level;  // The opponent in plain words. Without it, the title gives its name.
  bool shows_count = false;
  bool guides = false;
  bool shows_proof = false;
  bool was_over = false;              // When it was opened.
  bool saved = true;                  // A bot saves no games.
  std::vector<std::string> farewell;  // For a person who leaves the game open.
  std::optional<ListProgress> list;
};

// The board with a space between the letters and "_" for a hidden one.
std::string SpacedBoard(const v1::Game& game);

}  // namespace hangman::games
