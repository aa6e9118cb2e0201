#include "cli_client/api/review.h"

#include "engine/base/text.h"

namespace hangman::api {

absl::StatusOr<v1::ReviewGameResponse> Review(const GuesserClient& guesser, const v1::Game& game) {
  v1::ReviewGameRequest request;
  *request.mutable_dictionary() = game.dictionary();
  request.set_length(static_cast<int>(base::Decode(game.position().pattern()).size()));
  request.set_misses(game.misses_allowed());
  *request.mutable_moves() = game.moves();
  ASSIGN_OR_RETURN(auto review, guesser.Call(&GuesserStub::ReviewGame, request, kLongCall));
  if (review.steps_size() != game.moves_size() + 1) {
    return absl::InternalError(guesser.label() + " left moves out of its review");
  }
  return review;
}

}  // namespace hangman::api
