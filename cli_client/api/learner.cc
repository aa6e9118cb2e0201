#include "cli_client/api/learner.h"

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/entropy.h"

namespace hangman::api {
namespace {

absl::Status Teach(const GuesserClient& guesser, v1::TeachLearnerRequest& request) {
  request.set_game_id(system::SecretId());
  return guesser.Call(&GuesserStub::TeachLearner, request, kQuickCall).status();
}

}  // namespace

absl::StatusOr<v1::DescribeLearnerResponse> DescribeLearner(const GuesserClient& guesser,
                                                            v1::LearntGame game) {
  v1::DescribeLearnerRequest request;
  request.set_game(game);
  return guesser.Call(&GuesserStub::DescribeLearner, request, kLongCall);
}

absl::StatusOr<v1::GetTicTacToeMoveResponse> AskLearner(const GuesserClient& guesser,
                                                        const learning::TicTacToe& game) {
  v1::GetTicTacToeMoveRequest request;
  request.set_board(game.board());
  ASSIGN_OR_RETURN(auto advice, guesser.Call(&GuesserStub::GetTicTacToeMove, request, kQuickCall));
  if (game.CheckMove(advice.move()).ok()) return advice;
  return absl::InternalError(guesser.label() + " made an illegal move");
}

absl::Status TeachHangman(const GuesserClient& guesser, const v1::DictionaryRef& dictionary,
                          int misses, const std::string& pattern, const std::string& guessed) {
  v1::TeachLearnerRequest request;
  v1::TeachLearnerRequest::Hangman& game = *request.mutable_hangman();
  *game.mutable_dictionary() = dictionary;
  game.set_length(static_cast<int>(base::Decode(pattern).size()));
  game.set_misses(misses);
  *game.mutable_moves() = rpc::MovesThatGave(pattern, guessed);
  return Teach(guesser, request);
}

absl::Status TeachTicTacToe(const GuesserClient& guesser, std::span<const int> cells) {
  v1::TeachLearnerRequest request;
  request.mutable_tictactoe()->mutable_cells()->Add(cells.begin(), cells.end());
  return Teach(guesser, request);
}

std::string DescribeTeaching(const absl::Status& taught) {
  return taught.ok() ? "The learner has learnt from this game."
                     : absl::StrCat("Nothing was learnt: ", taught.message(), ".");
}

}  // namespace hangman::api
