#include "cli_client/games/tictactoe_grid.h"

#include <array>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "cli_client/terminal/shade.h"

namespace hangman::games {

terminal::Lines DrawGrid(const learning::TicTacToe& game,
                         const v1::GetTicTacToeMoveResponse& advice) {
  std::array<std::array<terminal::Span, 2>, learning::TicTacToe::kCells> cells;
  for (int cell = 0; cell < learning::TicTacToe::kCells; ++cell) {
    cells[cell] = {
        terminal::Span{absl::StrFormat("     %c     ", game.board()[cell]), terminal::Style::kBold},
        terminal::Span{std::string(11, ' ')}};
  }
  std::vector<double> scores;
  for (const auto& scored : advice.moves()) scores.push_back(scored.score());
  for (int i = 0; const terminal::Shade shade : terminal::Shade::Of(scores)) {
    const auto& scored = advice.moves(i++);
    if (!game.CheckMove(scored.cell()).ok()) continue;
    cells[scored.cell()] = {
        terminal::Span{absl::StrFormat("    (%d)    ", scored.cell() + 1), shade.style()},
        terminal::Span{absl::StrFormat("  %4.2f %-3s ", scored.score(), shade.mark()),
                       shade.style()}};
  }
  terminal::Lines lines;
  for (int first = 0; first < learning::TicTacToe::kCells; first += 3) {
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

}  // namespace hangman::games
