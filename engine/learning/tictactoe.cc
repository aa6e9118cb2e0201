#include "engine/learning/tictactoe.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::learning {
namespace {

constexpr std::array<std::array<int, 3>, 8> kWinningLines = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

Result ResultFor(char side, std::optional<char> winner) {
  if (!winner) return Result::kDraw;
  return side == *winner ? Result::kWin : Result::kLoss;
}

}  // namespace

absl::StatusOr<TicTacToe> TicTacToe::Read(absl::string_view board) {
  const auto impossible = [&](absl::string_view reason) {
    return absl::InvalidArgumentError(
        absl::StrCat("impossible board ", base::Quote(board), ": ", reason));
  };
  TicTacToe game;
  game.board_ = absl::AsciiStrToUpper(board);
  if (board.size() != kCells || game.board_.find_first_not_of("XO.") != std::string::npos) {
    return impossible("write nine of X, O and ., row by row");
  }
  const auto xs = std::ranges::count(game.board_, 'X');
  const auto os = std::ranges::count(game.board_, 'O');
  if (xs != os && xs != os + 1) {
    return impossible(absl::StrCat("it has ", xs, " X and ", os,
                                   " O, but X moves first and the sides take turns"));
  }
  if (game.HasLine('X') && game.HasLine('O')) return impossible("both sides have a line");
  if (game.HasLine('X') && xs == os) return impossible("O moved after X had won");
  if (game.HasLine('O') && xs > os) return impossible("X moved after O had won");
  return game;
}

char TicTacToe::to_move() const { return std::ranges::count(board_, kFree) % 2 == 1 ? 'X' : 'O'; }

std::optional<char> TicTacToe::winner() const {
  if (HasLine('X')) return 'X';
  if (HasLine('O')) return 'O';
  return std::nullopt;
}

std::vector<Option> TicTacToe::options() const {
  std::vector<Option> options;
  const char side = to_move();
  for (int cell = 0; cell < kCells; ++cell) {
    if (board_[cell] == kFree) options.emplace_back(cell, board_).position[cell] = side;
  }
  return options;
}

absl::Status TicTacToe::CheckPlaying() const {
  if (!over()) return absl::OkStatus();
  const std::optional<char> side = winner();
  return absl::InvalidArgumentError("the game is over: " +
                                    (side ? std::string(1, *side) + " has won" : "it is a draw"));
}

absl::Status TicTacToe::CheckMove(int cell) const {
  RETURN_IF_ERROR(CheckPlaying());
  if (cell < 0 || cell >= kCells) {
    return absl::InvalidArgumentError(absl::StrCat("there is no cell ", cell, "; cells: 0-8"));
  }
  return board_[cell] == kFree ? absl::OkStatus()
                               : absl::InvalidArgumentError("that square is taken");
}

bool TicTacToe::HasLine(char side) const {
  return std::ranges::any_of(kWinningLines, [&](const std::array<int, 3>& line) {
    return std::ranges::all_of(line, [&](int cell) { return board_[cell] == side; });
  });
}

absl::StatusOr<GameCredits> LearnTicTacToe(std::span<const int> cells) {
  TicTacToe game;
  std::vector<Visit> path;
  for (const int cell : cells) {
    RETURN_IF_ERROR(game.CheckMove(cell));
    game.Play(cell);
    path.push_back({.position = game.board()});
  }
  if (!game.over()) return absl::InvalidArgumentError("the game is not over");
  const std::optional<char> winner = game.winner();
  for (size_t i = 0; i < path.size(); ++i) path[i].result = ResultFor("XO"[i % 2], winner);
  return GameCredits{.credits = CreditPath(std::move(path), TicTacToe::kCells),
                     .result = ResultFor('X', winner)};
}

std::vector<int> PlayTicTacToe(const OutcomeTable& outcomes, Exploration how,
                               base::Random& random) {
  std::vector<int> cells;
  for (TicTacToe game; !game.over(); game.Play(cells.back())) {
    cells.push_back(outcomes.Explore(game.options(), how, random).move);
  }
  return cells;
}

}  // namespace hangman::learning
