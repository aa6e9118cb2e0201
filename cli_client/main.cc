#include <string>
#include <utility>
#include <vector>

#include "cli_client/commands/commands.h"
#include "runtime/flags/command_line.h"
#include "runtime/rpc/grpc_log.h"
#include "runtime/system/log.h"

int main(int argc, char** argv) {
  hangman::RouteGrpcMessagesToLog();
  std::vector<std::string> arguments(argv + 1, argv + argc);
  hangman::Command program(
      "hangman", "Play hangman, or referee matches between programs.",
      R"(Without a command, a game starts at once. Each command has its own --help.

Examples:
  hangman
  hangman play --chooser evil
  hangman hint -a--ma- --guessed eio
  hangman match --chooser evil --guesser frequency

Environment:
  HANGMAN_CHOOSER     HOST:PORT of a chooser to use instead of the built-in one
  HANGMAN_GUESSER     the same for the guesser
  HANGMAN_STATE_DIR   where games are saved (default ~/.local/state/hangman))");
  hangman::AddPlay(program);
  hangman::AddSet(program);
  hangman::AddChoose(program);
  hangman::AddHint(program, arguments);
  hangman::AddReview(program);
  hangman::AddStats(program);
  hangman::AddWords(program);
  hangman::AddMatch(program);
  hangman::AddCheck(program);
  hangman::AddSolve(program);
  hangman::AddTrain(program);
  hangman::AddTicTacToe(program);
  hangman::PlayAtOnce(program);
  return program.Run(std::move(arguments));
}
