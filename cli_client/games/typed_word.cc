#include "cli_client/games/typed_word.h"

#include <unistd.h>

#include "cli_client/terminal/console.h"
#include "engine/words/letters.h"

namespace hangman::games {

absl::StatusOr<api::RemoteGame> StartOnTypedWord(const api::ChooserClient& chooser,
                                                 v1::StartGameRequest request,
                                                 const std::string& alphabet, bool prompts) {
  while (const std::optional<std::string> word =
             terminal::AskUnseen(prompts ? "Your word or phrase (it will not be shown): " : "")) {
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
