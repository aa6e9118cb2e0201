#pragma once

#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "cli_client/clients.h"

namespace hangman {

// A person's game on a chooser, as it was last seen.
class OpenGame {
 public:
  static absl::StatusOr<OpenGame> Start(const ChooserClient& chooser,
                                        const v1::StartGameRequest& request);
  static absl::StatusOr<OpenGame> Resume(const ChooserClient& chooser, const std::string& id);

  const v1::Game& state() const { return state_; }
  bool over() const { return state_.status() != v1::GAME_STATUS_PLAYING; }

  // Makes the move that was typed: a letter, "/word TEXT" or "/resign". Returns the move with its
  // answer, which is empty for a resignation.
  absl::StatusOr<v1::Move> Play(absl::string_view line);

  // Whether an error from Play only refuses that move, at no cost, so that play can go on.
  static bool IsRefusal(const absl::Status& status);

 private:
  OpenGame(ChooserClient chooser, v1::Game state)
      : chooser_(std::move(chooser)), state_(std::move(state)) {}

  absl::StatusOr<v1::Move> Guess(v1::GuessRequest request);
  absl::Status Resign();

  ChooserClient chooser_;
  v1::Game state_;
};

}  // namespace hangman
