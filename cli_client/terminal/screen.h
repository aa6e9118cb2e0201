#pragma once

#include <functional>
#include <optional>

#include "cli_client/terminal/style.h"
#include "cli_client/terminal/terminal_mode.h"

namespace hangman::terminal {

struct Size {
  int columns;
  int rows;
};

// The whole terminal, drawn anew for each key.
class Screen {
 public:
  // The cursor goes after the last line. If there are too many, the first ones are left out.
  using Picture = std::function<Lines(Size)>;

  static constexpr char32_t kEnter = U'\n';
  static constexpr char32_t kBackspace = 0x7F;
  static constexpr char32_t kEscape = 0x1B;

  static bool Available();

  Screen() : mode_(TerminalMode::kFullScreen) {}

  void Draw(const Picture& picture) const;

  // Draws, and waits for a character or one of the keys above. Other keys are passed over. Nothing
  // at the end of input, or on Ctrl-D.
  std::optional<char32_t> ReadKey(const Picture& picture) const;

 private:
  TerminalMode mode_;
};

// On a terminal, drops the keys that are typed until the person pauses. They were meant for what
// has just ended.
void DropLateKeys();

// Waits for one key among ordinary lines, as Screen::ReadKey would. There must be no Screen at the
// time.
std::optional<char32_t> AskKey(absl::string_view prompt);

}  // namespace hangman::terminal
