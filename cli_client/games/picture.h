#pragma once

#include <string>
#include <vector>

#include "cli_client/games/interactive_game.h"
#include "cli_client/games/themes.h"
#include "cli_client/terminal/screen.h"

namespace hangman::games {

// What is on the screen beside the game itself.
struct ScreenText {
  const Theme* theme;
  reports::LetterShades shades;
  std::vector<std::string> sentences;
  std::string keys;  // What may be pressed.
  std::string prompt;
};

// Fits any game into 80 by 24. On a smaller screen it drops what matters least, and on a larger one
// it draws larger.
terminal::Lines DrawGame(const InteractiveGame& game, const ScreenText& text, terminal::Size size);

}  // namespace hangman::games
