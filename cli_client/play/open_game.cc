#include "cli_client/play/open_game.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/text.h"

namespace hangman {

absl::StatusOr<OpenGame> OpenGame::Start(const ChooserClient& chooser,
                                         const v1::StartGameRequest& request) {
  ASSIGN_OR_RETURN(const auto response, chooser.Call(&ChooserStub::StartGame, request, kLongCall));
  return OpenGame(chooser, response.game());
}

absl::StatusOr<OpenGame> OpenGame::Resume(const ChooserClient& chooser, const std::string& id) {
  v1::GetGameRequest request;
  request.set_game_id(Printable(id));
  ASSIGN_OR_RETURN(const auto response, chooser.Call(&ChooserStub::GetGame, request, kQuickCall));
  return OpenGame(chooser, response.game());
}

absl::StatusOr<v1::Move> OpenGame::Play(absl::string_view line) {
  const absl::string_view command = line.substr(0, line.find_first_of(" \t"));
  const absl::string_view argument = absl::StripAsciiWhitespace(line.substr(command.size()));
  v1::GuessRequest request;
  absl::StatusOr<v1::Move> move = v1::Move();
  if (!absl::StartsWith(line, "/")) {
    request.set_letter(std::string(line));
    move = Guess(request);
  } else if (absl::EqualsIgnoreCase(command, "/word") && !argument.empty()) {
    request.set_word(std::string(argument));
    move = Guess(request);
  } else if (!absl::EqualsIgnoreCase(line, "/resign")) {
    return absl::InvalidArgumentError(
        absl::StrCat(Quote(line), " is not a move; moves: a letter, /word TEXT, /resign"));
  } else if (const absl::Status resigned = Resign(); !resigned.ok()) {
    move = resigned;
  }

  // Both can mean that the game was played on somewhere else, so catch up with it.
  if (absl::IsAborted(move.status()) || absl::IsFailedPrecondition(move.status())) {
    ASSIGN_OR_RETURN(*this, Resume(chooser_, state_.id()));
    return absl::AbortedError(over()
                                  ? move.status().message()
                                  : "someone else has moved in this game, so that was not played");
  }
  return move;
}

bool OpenGame::IsRefusal(const absl::Status& status) {
  return absl::IsInvalidArgument(status) || absl::IsAlreadyExists(status) ||
         absl::IsAborted(status);
}

absl::StatusOr<v1::Move> OpenGame::Guess(v1::GuessRequest request) {
  request.set_game_id(state_.id());
  request.set_turn(state_.turn());
  ASSIGN_OR_RETURN(const auto response, chooser_.Call(&ChooserStub::Guess, request, kLongCall));
  if (response.game().moves().empty()) {
    return absl::InternalError(chooser_.label() + " left the move out of its answer");
  }
  state_ = response.game();
  return *state_.moves().rbegin();
}

absl::Status OpenGame::Resign() {
  v1::ResignRequest request;
  request.set_game_id(state_.id());
  ASSIGN_OR_RETURN(const auto response, chooser_.Call(&ChooserStub::Resign, request, kQuickCall));
  state_ = response.game();
  return absl::OkStatus();
}

}  // namespace hangman
