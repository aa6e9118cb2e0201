// Advice on a board of one word or several.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/api/client.h"
#include "engine/words/alphabet.h"

namespace hangman::games {

struct BoardToSolve {
  std::vector<std::string> patterns;  // As from ReadTypedBoard.
  std::string guessed;
  std::optional<int> misses_left;
};

// Sets the position of `request` to the whole board, and asks. A guesser knows only words, so for a
// phrase it is asked about each: their chances multiply, and the likeliest letter is the guess.
absl::StatusOr<v1::GetGuessResponse> AskAboutBoard(const api::GuesserClient& guesser,
                                                   const words::Alphabet& alphabet,
                                                   const BoardToSolve& board,
                                                   v1::GetGuessRequest& request);

}  // namespace hangman::games
