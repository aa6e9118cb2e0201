#include "cli_client/play/adviser.h"

#include "cli_client/play/review.h"
#include "cli_client/views/hint_text.h"

namespace hangman {

absl::StatusOr<v1::GetGuessResponse> Adviser::Ask(const v1::Game& game,
                                                  v1::GetGuessRequest& request) {
  if (!guesser_) {
    ASSIGN_OR_RETURN(guesser_, services_.GuesserWith(player_, game.dictionary(), &chooser_));
  }
  if (request.strategy().empty()) {
    request.set_strategy(player_.strategy.empty() ? std::string(kDefaultGuesser)
                                                  : player_.strategy);
  }
  *request.mutable_dictionary() = game.dictionary();
  *request.mutable_position() = game.position();
  return guesser_->Call(&GuesserStub::GetGuess, request, kLongCall);
}

absl::StatusOr<std::vector<std::string>> Adviser::Hint(const v1::Game& game) {
  v1::GetGuessRequest request;
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint, Ask(game, request));
  // Beside a phrase's hyphens, a pattern's blanks would mislead.
  if (!game.shown().empty()) request.mutable_position()->set_pattern("the board");
  return DescribeHint(request, hint);
}

absl::StatusOr<LetterShades> Adviser::Guide(const v1::Game& game) {
  v1::GetGuessRequest request;
  request.set_strategy(std::string(game.candidates() > 0 ? kGuideGuesser : kUnlistedGuideGuesser));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint, Ask(game, request));
  return ShadeByHits(hint);
}

absl::Status Adviser::Review(const v1::Game& game) {
  return ShowReview(game, services_, player_, &chooser_, /*json=*/false);
}

}  // namespace hangman
