#include "cli_client/api/remote_game.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/words/phrase.h"
#include "runtime/rpc/game_message.h"
#include "runtime/rpc/positions.h"
#include "runtime/system/digest.h"
#include "runtime/system/entropy.h"

namespace hangman::api {
namespace {

bool AgreesWith(const v1::Move& move, const std::string& word) {
  if (move.has_word()) return (move.word() == word) != move.places().empty();
  const auto truth = rpc::MovesThatGave(word, move.letter());
  return truth.size() == 1 && std::ranges::equal(truth[0].places(), move.places());
}

}  // namespace

absl::StatusOr<RemoteGame> RemoteGame::Start(const ChooserClient& chooser,
                                             v1::StartGameRequest request) {
  request.set_request_id(system::SecretId());
  ASSIGN_OR_RETURN(const auto response, chooser.Call(&ChooserStub::StartGame, request, kLongCall));
  return RemoteGame(chooser, response.game());
}

absl::StatusOr<RemoteGame> RemoteGame::Resume(const ChooserClient& chooser, const std::string& id) {
  v1::GetGameRequest request;
  request.set_game_id(base::Printable(id));
  ASSIGN_OR_RETURN(const auto response, chooser.Call(&ChooserStub::GetGame, request, kQuickCall));
  return RemoteGame(chooser, response.game());
}

std::optional<bool> RemoteGame::kept_its_word() const {
  if (!over() || commitment_.empty()) return std::nullopt;
  const auto agrees = [&](const v1::Move& move) { return AgreesWith(move, state_.word()); };
  return system::Commitment(state_.salt(), state_.word()) == commitment_ &&
         std::ranges::all_of(answers_, agrees) && std::ranges::all_of(state_.moves(), agrees);
}

void RemoteGame::Advance(const v1::Game& state) {
  for (auto turn = std::ssize(answers_); turn < state_.moves_size(); ++turn) {
    answers_.push_back(state_.moves(static_cast<int>(turn)));
  }
  state_ = state;
  rpc::CompleteGame(state_);
}

absl::StatusOr<v1::Move> RemoteGame::GuessLetter(absl::string_view letter) {
  v1::GuessRequest request;
  request.set_letter(std::string(letter));
  return Guess(request);
}

absl::StatusOr<v1::Move> RemoteGame::GuessWord(absl::string_view word) {
  v1::GuessRequest request;
  // A phrase is guessed as it is written.
  request.set_word(state_.shown().empty() ? std::string(word) : words::WithoutSeparators(word));
  return Guess(request);
}

absl::Status RemoteGame::CatchUpAfter(const absl::Status& failure) {
  if (base::HasReason(failure, base::Reason::kChallengeClosed)) return failure;
  // These two can mean that the game was played on somewhere else.
  if (!absl::IsAborted(failure) && !absl::IsFailedPrecondition(failure)) return failure;
  ASSIGN_OR_RETURN(const RemoteGame now, Resume(chooser_, state_.id()));
  Advance(now.state());
  return absl::AbortedError(over() ? failure.message()
                                   : "the game had moved on, so that was not played");
}

bool RemoteGame::IsRefusal(const absl::Status& status) {
  return absl::IsInvalidArgument(status) || absl::IsAlreadyExists(status) ||
         absl::IsAborted(status);
}

absl::StatusOr<v1::Move> RemoteGame::Guess(v1::GuessRequest request) {
  request.set_game_id(state_.id());
  request.set_turn(state_.turn());
  const auto response = chooser_.Call(&ChooserStub::Guess, request, kLongCall);
  if (!response.ok()) return CatchUpAfter(response.status());
  if (response->game().moves().empty()) {
    return absl::InternalError(chooser_.label() + " left the move out of its answer");
  }
  Advance(response->game());
  return *state_.moves().rbegin();
}

absl::Status RemoteGame::AskForClue() {
  v1::GetClueRequest request;
  request.set_game_id(state_.id());
  const auto response = chooser_.Call(&ChooserStub::GetClue, request, kQuickCall);
  if (response.ok()) Advance(response->game());
  if (!absl::IsUnimplemented(response.status())) return response.status();
  state_.set_clue("");  // A bot, or an older service.
  return absl::OkStatus();
}

absl::StatusOr<v1::Move> RemoteGame::Resign() {
  v1::ResignRequest request;
  request.set_game_id(state_.id());
  const auto response = chooser_.Call(&ChooserStub::Resign, request, kQuickCall);
  if (!response.ok()) return CatchUpAfter(response.status());
  Advance(response->game());
  return v1::Move();
}

}  // namespace hangman::api
