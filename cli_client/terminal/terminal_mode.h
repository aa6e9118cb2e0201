#pragma once

#include <cstdint>

#include "absl/strings/string_view.h"

namespace hangman::terminal {

// Changes how the terminal on standard input behaves. It is put back when this ends, when a signal
// ends the process, and for as long as Ctrl-Z suspends it. There is one of these at a time.
class TerminalMode {
 public:
  enum Kind : uint8_t {
    kUnseenLines,
    kKeys,        // Single keys without echo.
    kFullScreen,  // The same, on the alternate screen.
  };

  explicit TerminalMode(Kind kind);
  TerminalMode(const TerminalMode&) = delete;
  TerminalMode& operator=(const TerminalMode&) = delete;
  ~TerminalMode();

  // What to print if a signal ends the process. `text` is printable, but for its line ends.
  static void SetFarewell(absl::string_view text);

  // A descriptor that gets a byte when the screen must be drawn again.
  static int redraws();
};

}  // namespace hangman::terminal
