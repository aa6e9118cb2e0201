#include <string>
#include <utility>
#include <vector>

#include "cli_client/commands/commands.h"
#include "runtime/flags/command_line.h"
#include "runtime/rpc/setup.h"
#include "runtime/system/machine.h"

int main(int argc, char** argv) {
  hangman::system::FitThreadsToMemoryLimit();
  hangman::rpc::SetUpGrpc();
  std::vector<std::string> arguments(argv + 1, argv + argc);
  hangman::flags::Command program(
      "hangman", "Play hangman, or referee matches between programs.",
      R"(Without a command, a game starts at once. "hangman help COMMAND" explains one.

Examples:
  hangman
  hangman --category animals --theme balloons
  hangman --daily
  hangman serve
  hangman play --chooser evil
  hangman hint -a--ma- --guessed eio
  hangman match --chooser evil --guesser frequency

Environment:
  HANGMAN_CHOOSER     HOST:PORT of a chooser to use instead of the built-in one
  HANGMAN_GUESSER     the same for the guesser
  HANGMAN_STATE_DIR   where games are saved (default ~/.local/state/hangman))");
  hangman::commands::AddPlay(program);
  program.AddExternalCommand("serve", "Play in a browser, or let a class join by a code.");
  hangman::commands::AddSet(program);
  hangman::commands::AddResults(program);
  hangman::commands::AddChoose(program);
  hangman::commands::AddHint(program, arguments);
  hangman::commands::AddFamilies(program, arguments);
  hangman::commands::AddReview(program);
  hangman::commands::AddStats(program);
  hangman::commands::AddWords(program);
  hangman::commands::AddMatch(program);
  hangman::commands::AddCheck(program);
  hangman::commands::AddSolve(program);
  hangman::commands::AddTrain(program);
  hangman::commands::AddTicTacToe(program);
  hangman::commands::PlayAtOnce(program);
  return program.Run(std::move(arguments));
}
