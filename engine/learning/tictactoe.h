// Tic-tac-toe, a game whose truth is known, on which anyone can check the learner.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/learning/outcome_table.h"

namespace hangman::learning {

// A position that some game leads to. X moves first.
class TicTacToe {
 public:
  static constexpr int kCells = 9;
  static constexpr char kFree = '.';

  // Nine of X, O and ".", row by row, in either case.
  static absl::StatusOr<TicTacToe> Read(absl::string_view board);

  const std::string& board() const { return board_; }
  char to_move() const;
  bool over() const { return winner() || board_.find(kFree) == std::string::npos; }

  // 'X' or 'O'.
  std::optional<char> winner() const;

  // The free cells, ascending.
  std::vector<Option> options() const;

  absl::Status CheckPlaying() const;
  absl::Status CheckMove(int cell) const;

  // Takes a move that passed its check.
  void Play(int cell) { board_[cell] = to_move(); }

 private:
  bool HasLine(char side) const;

  std::string board_ = std::string(kCells, kFree);
};

// What a whole game teaches, if its moves are legal.
absl::StatusOr<GameCredits> LearnTicTacToe(std::span<const int> cells);

// The moves of one training game, with `outcomes` on both sides.
std::vector<int> PlayTicTacToe(const OutcomeTable& outcomes, Exploration how, base::Random& random);

}  // namespace hangman::learning
