#pragma once

#include <cstdint>
#include <memory>

#include "absl/status/status.h"
#include "cli_client/games/interactive_game.h"
#include "cli_client/games/themes.h"

namespace hangman::games {

enum class NextGame : uint8_t { kNone, kSameSettings, kNewSettings, kReviewFirst };

// One way of showing games and taking moves.
class GameUi {
 public:
  virtual ~GameUi() = default;

  // Plays until the game is over, or until the person leaves it open.
  virtual absl::Status Play(InteractiveGame& game) = 0;

  // After a game. In a spelling list, the answer is only whether to go on.
  virtual NextGame AskForNext(const InteractiveGame& game) = 0;

  // Makes way for ordinary lines.
  virtual void StepAside() {}
};

// Line by line, for pipes and screen readers.
std::unique_ptr<GameUi> NewLineUi();

// One screen that redraws, and a single key for a guess.
std::unique_ptr<GameUi> NewScreenUi(const Theme& theme);

// Prints the state, then answers each line of input with a line of JSON.
std::unique_ptr<GameUi> NewJsonUi();

}  // namespace hangman::games
