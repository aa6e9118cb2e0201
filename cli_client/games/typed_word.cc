#include "cli_client/games/typed_word.h"

#include <unistd.h>

#include <iostream>

#include "cli_client/terminal/console.h"
#include "cli_client/terminal/terminal_mode.h"
#include "engine/words/letters.h"

namespace hangman::games {
namespace {

std::optional<std::string> ReadUnseen(bool prompts) {
  if (isatty(STDIN_FILENO) == 0) return terminal::ReadLine();
  const terminal::TerminalMode unseen(terminal::TerminalMode::kUnseenLines);
  if (prompts) std::cerr << "Your word or phrase (it will not be shown): " << std::flush;
  std::optional<std::string> line = terminal::ReadLine();
  if (prompts) std::cerr << '\n';
  return line;
}

}  // namespace

absl::StatusOr<api::RemoteGame> StartOnTypedWord(const api::ChooserClient& chooser,
                                                 v1::StartGameRequest request,
                                                 const std::string& alphabet, bool prompts) {
  while (const std::optional<std::string> word = ReadUnseen(prompts)) {
    request.set_phrase(*word);
    absl::StatusOr<api::RemoteGame> game = word->empty()
                                               ? absl::InvalidArgumentError("the word is empty")
                                               : api::RemoteGame::Start(chooser, request);
    if (!absl::IsInvalidArgument(game.status()) || !prompts || isatty(STDIN_FILENO) == 0) {
      return game;
    }
    // The chooser's reason would show a part of the word.
    terminal::Warn(absl::StrCat("a word is 1 to ", words::kMaxLength, " of these letters: ",
                                alphabet, "; for others, choose a dictionary that has them"));
  }
  return absl::InvalidArgumentError("no word was given; type it, or send it to standard input");
}

}  // namespace hangman::games
