#include "cli_client/games/adviser.h"

#include "cli_client/reports/hint_report.h"
#include "cli_client/reports/review_report.h"
#include "engine/strategies/registry.h"

namespace hangman::games {

absl::StatusOr<v1::GetGuessResponse> Adviser::Ask(const api::Endpoint& endpoint,
                                                  std::optional<api::GuesserClient>& guesser,
                                                  const v1::Game& game,
                                                  v1::GetGuessRequest& request) {
  if (!guesser) {
    ASSIGN_OR_RETURN(guesser, connector_.ConnectGuesser(endpoint, game.dictionary(), chooser_));
  }
  *request.mutable_dictionary() = game.dictionary();
  *request.mutable_position() = game.position();
  return guesser->Call(&api::GuesserStub::GetGuess, request, api::kLongCall);
}

absl::StatusOr<std::vector<std::string>> Adviser::Hint(const v1::Game& game) {
  v1::GetGuessRequest request;
  request.set_strategy(endpoint_.strategy.empty() ? std::string(strategies::kDefaultGuesser)
                                                  : endpoint_.strategy);
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint, Ask(endpoint_, hint_guesser_, game, request));
  // A pattern writes "-" for a hidden letter, which would look like a hyphen of the phrase.
  if (!game.shown().empty()) request.mutable_position()->set_pattern("the board");
  return reports::DescribeHint(request, hint);
}

absl::StatusOr<reports::LetterShades> Adviser::Guide(const v1::Game& game) {
  v1::GetGuessRequest request;
  request.set_strategy(std::string(game.candidates() > 0 ? strategies::kGuideGuesser
                                                         : strategies::kUnlistedGuideGuesser));
  ASSIGN_OR_RETURN(const v1::GetGuessResponse hint, Ask(Analyst(), guide_guesser_, game, request));
  return reports::ShadeByHits(hint);
}

absl::Status Adviser::Review(const v1::Game& game) {
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   connector_.ConnectGuesser(Analyst(), game.dictionary(), chooser_));
  return reports::PrintReview(game, guesser, /*json=*/false);
}

}  // namespace hangman::games
