#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/api/client.h"

namespace hangman::api {

// A person's game on a chooser, as it was last seen.
class RemoteGame {
 public:
  static absl::StatusOr<RemoteGame> Start(const ChooserClient& chooser,
                                          v1::StartGameRequest request);
  static absl::StatusOr<RemoteGame> Resume(const ChooserClient& chooser, const std::string& id);

  RemoteGame(ChooserClient chooser, const v1::Game& state)
      : chooser_(std::move(chooser)), commitment_(state.commitment()) {
    Advance(state);
  }

  const v1::Game& state() const { return state_; }
  bool over() const { return state_.status() != v1::GAME_STATUS_PLAYING; }

  int misses() const { return state_.misses_allowed() - state_.position().misses_left(); }
  const std::string& word_on_board() const {
    return state_.spelling().empty() ? state_.word() : state_.spelling();
  }

  // The same with its capitals, if its list has them.
  const std::string& listed_word() const {
    return state_.written().empty() ? word_on_board() : state_.written();
  }

  // As the chooser gave it when the game was first seen here. Empty if it gave none.
  const std::string& commitment() const { return commitment_; }

  // Whether the word is the one of the commitment, and agrees with every answer that was seen.
  // Nothing before the end, or without a commitment.
  std::optional<bool> kept_its_word() const;

  // Each returns the move with its answer, which is empty for a resignation.
  absl::StatusOr<v1::Move> GuessLetter(absl::string_view letter);
  absl::StatusOr<v1::Move> GuessWord(absl::string_view word);
  absl::StatusOr<v1::Move> Resign();

  // Puts the clue in the state. It is empty if there is none.
  absl::Status AskForClue();

  // Whether an error from those only refuses that move, at no cost, so that play can go on.
  static bool IsRefusal(const absl::Status& status);

 private:
  void Advance(const v1::Game& state);

  absl::StatusOr<v1::Move> Guess(v1::GuessRequest request);
  absl::Status CatchUpAfter(const absl::Status& failure);

  ChooserClient chooser_;
  v1::Game state_;
  std::string commitment_;
  std::vector<v1::Move> answers_;  // As first seen, in case the chooser rewrites its history.
};

}  // namespace hangman::api
