#include "cli_client/games/adviser.h"

#include "absl/strings/str_split.h"
#include "cli_client/api/descriptions.h"
#include "cli_client/api/review.h"
#include "cli_client/games/board_hint.h"
#include "cli_client/reports/hint_report.h"
#include "cli_client/reports/review_report.h"
#include "engine/strategies/registry.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::games {
namespace {

v1::GetGuessRequest RequestFor(const v1::Game& game, absl::string_view strategy) {
  v1::GetGuessRequest request;
  request.set_strategy(std::string(strategy));
  *request.mutable_dictionary() = game.dictionary();
  *request.mutable_position() = game.position();
  return request;
}

}  // namespace

absl::StatusOr<api::GuesserClient> Adviser::GuesserFor(Task task, const v1::Game& game) {
  if (const auto known = guessers_.find(task); known != guessers_.end()) return known->second;
  api::Endpoint endpoint = endpoint_;
  if (task == Task::kAnalysis) endpoint.command.reset();
  ASSIGN_OR_RETURN(const auto guesser,
                   connector_.ConnectGuesser(endpoint, game.dictionary(), chooser_));
  return guessers_.emplace(task, guesser).first->second;
}

absl::StatusOr<std::vector<std::string>> Adviser::Hint(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kHint, game));
  ASSIGN_OR_RETURN(const auto offer, api::Describe(guesser, game.dictionary()));
  v1::GetGuessRequest request = RequestFor(game, api::AdviserOf(endpoint_, offer));
  if (game.shown().find_first_of(" -'") != std::string::npos) {
    ASSIGN_OR_RETURN(const words::Alphabet alphabet, rpc::AlphabetOf(offer.dictionaries(0)));
    const BoardToSolve board = {
        .patterns = absl::StrSplit(game.shown(), absl::ByAnyChar(" -"), absl::SkipEmpty()),
        .guessed = game.position().guessed(),
        .misses_left = game.position().misses_left()};
    ASSIGN_OR_RETURN(const auto hint, AskAboutBoard(guesser, alphabet, board, request));
    return reports::DescribeHint(request, hint);
  }
  ASSIGN_OR_RETURN(const auto hint,
                   guesser.Call(&api::GuesserStub::GetGuess, request, api::kLongCall));
  return reports::DescribeHint(request, hint);
}

absl::StatusOr<reports::LetterShades> Adviser::Guide(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kAnalysis, game));
  const v1::GetGuessRequest request = RequestFor(
      game, game.candidates() > 0 ? strategies::kGuideGuesser : strategies::kUnlistedGuideGuesser);
  ASSIGN_OR_RETURN(const auto hint,
                   guesser.Call(&api::GuesserStub::GetGuess, request, api::kLongCall));
  return reports::ShadeByHits(hint);
}

absl::Status Adviser::Review(const v1::Game& game) {
  ASSIGN_OR_RETURN(const auto guesser, GuesserFor(Task::kAnalysis, game));
  ASSIGN_OR_RETURN(const auto review, api::Review(guesser, game));
  reports::PrintReview(game, review);
  return absl::OkStatus();
}

}  // namespace hangman::games
