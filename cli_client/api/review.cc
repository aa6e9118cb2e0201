#include "cli_client/api/review.h"

#include "cli_client/api/descriptions.h"

namespace hangman::api {

absl::StatusOr<v1::ReviewGameResponse> Review(const GuesserClient& guesser, const v1::Game& game,
                                              bool with_offensive) {
  if (game.has_hint_dictionary()) {
    ASSIGN_OR_RETURN(const auto offer, Describe(guesser, game.dictionary()));
    if (!offer.reviews_games()) {
      return absl::FailedPreconditionError(guesser.label() +
                                           " is too old to review a game; upgrade it");
    }
  }
  v1::ReviewGameRequest request;
  *request.mutable_game() = game;
  request.set_with_offensive(with_offensive);
  ASSIGN_OR_RETURN(auto review, guesser.Call(&GuesserStub::ReviewGame, request, kLongCall));
  if (review.steps_size() != game.moves_size() + 1) {
    return absl::InternalError(guesser.label() + " left moves out of its review");
  }
  return review;
}

}  // namespace hangman::api
