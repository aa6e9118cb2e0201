#include "cli_client/games/tictactoe_grid.h"

#include <array>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "cli_client/terminal/shade.h"

namespace hangman {

Lines DrawGrid(const TicTacToe& game, const v1::GetTicTacToeMoveResponse& advice) {
  std::array<std::array<Span, 2>, TicTacToe::kCells> cells;
  for (int cell = 0; cell < TicTacToe::kCells; ++cell) {
    cells[cell] = {Span{absl::StrFormat("     %c     ", game.board()[cell]), Style::kBold},
                   Span{std::string(11, ' ')}};
  }
  std::vector<double> scores;
  for (const auto& scored : advice.moves()) scores.push_back(scored.score());
  for (int i = 0; const Shade shade : Shade::Of(scores)) {
    const auto& scored = advice.moves(i++);
    if (!game.CheckMove(scored.cell()).ok()) continue;
    cells[scored.cell()] = {
        Span{absl::StrFormat("    (%d)    ", scored.cell() + 1), shade.style()},
        Span{absl::StrFormat("  %4.2f %-3s ", scored.score(), shade.mark()), shade.style()}};
  }
  Lines lines;
  for (int first = 0; first < TicTacToe::kCells; first += 3) {
    if (first > 0) lines.push_back({{"  -----------+-----------+-----------"}});
    for (const int part : {0, 1}) {
      lines.push_back({{"  "},
                       cells[first][part],
                       {"|"},
                       cells[first + 1][part],
                       {"|"},
                       cells[first + 2][part]});
    }
  }
  return lines;
}

}  // namespace hangman
