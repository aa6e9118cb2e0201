#include "cli_client/games/adviser.h"

#include "cli_client/api/descriptions.h"
#include "cli_client/api/review.h"
#include "cli_client/embedded/stand_ins.h"
#include "cli_client/reports/hint_report.h"
#include "cli_client/reports/review_report.h"
#include "engine/strategies/registry.h"

namespace hangman::games {
namespace {

v1::GetGuessRequest RequestFor(const v1::Game& game) {
  v1::GetGuessRequest request;
  *request.mutable_dictionary() = game.hint_dictionary();
  *request.mutable_position() = game.position();
  return request;
}

}  // namespace

absl::StatusOr<api::GuesserClient> Adviser::GuesserFor(Task task, const v1::Game& game) {
  if (!game.has_hint_dictionary())
    return absl::FailedPreconditionError("this game has no word list to give help from");
  if (const auto known = guessers_.find(task); known != guessers_.end()) return known->second;
  api::Endpoint endpoint = endpoint_;
  if (task == Task::kAnalysis) endpoint.command.reset();
  ASSIGN_OR_RETURN(const auto guesser,
                   connector_.ConnectGuesser(endpoint, game.dictionary(), chooser_));
  return guessers_.emplace(task, guesser).first->second;
}

absl::StatusOr<std::vector<std::string>> Adviser::Hint(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kHint, game));
  v1::GetGuessRequest request = RequestFor(game);
  auto described = api::Describe(guesser, request.dictionary());
  if (!described.ok()) {  // A bot may not know categories.
    *request.mutable_dictionary() = game.dictionary();
    described = api::Describe(guesser, request.dictionary());
  }
  ASSIGN_OR_RETURN(const auto offer, described);
  request.set_strategy(api::AdviserOf(endpoint_, offer));
  request.set_board(game.shown().empty() ? game.position().pattern() : game.shown());
  ASSIGN_OR_RETURN(const auto hint, embedded::GuessOnBoard(guesser, offer, request));
  return reports::DescribeHint(request, hint);
}

absl::StatusOr<reports::LetterShades> Adviser::Guide(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kAnalysis, game));
  v1::GetGuessRequest request = RequestFor(game);
  v1::GetGuessResponse hint;
  for (const absl::string_view strategy :
       {strategies::kGuideGuesser, strategies::kUnlistedGuideGuesser}) {
    request.set_strategy(std::string(strategy));
    ASSIGN_OR_RETURN(hint, guesser.Call(&api::GuesserStub::GetGuess, request, api::kLongCall));
    if (hint.candidates() > 0) break;
  }
  return reports::ShadeByHits(hint);
}

absl::Status Adviser::Review(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kAnalysis, game));
  ASSIGN_OR_RETURN(const auto review, api::Review(guesser, game));
  reports::PrintReview(game, review);
  return absl::OkStatus();
}

}  // namespace hangman::games
