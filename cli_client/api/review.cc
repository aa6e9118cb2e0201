#include "cli_client/api/review.h"

#include "cli_client/api/labels.h"
#include "engine/base/text.h"
#include "engine/strategies/registry.h"

namespace hangman::api {

v1::Opponent OpponentIn(const v1::Game& game) {
  if (game.cheated()) return v1::OPPONENT_PERFECT;
  const absl::StatusOr<strategies::Chooser> chooser = strategies::MakeChooser(game.strategy());
  return WordWasGiven(game.label()) || (chooser.ok() && chooser->uses_weights)
             ? v1::OPPONENT_FAMILIAR
             : v1::OPPONENT_RANDOM;
}

absl::StatusOr<v1::ReviewGameResponse> Review(const GuesserClient& guesser, const v1::Game& game) {
  v1::ReviewGameRequest request;
  *request.mutable_dictionary() = game.dictionary();
  request.set_length(static_cast<int>(base::Decode(game.position().pattern()).size()));
  request.set_misses(game.misses_allowed());
  *request.mutable_moves() = game.moves();
  request.set_against(OpponentIn(game));
  ASSIGN_OR_RETURN(auto review, guesser.Call(&GuesserStub::ReviewGame, request, kLongCall));
  if (review.steps_size() != game.moves_size() + 1) {
    return absl::InternalError(guesser.label() + " left moves out of its review");
  }
  return review;
}

}  // namespace hangman::api
