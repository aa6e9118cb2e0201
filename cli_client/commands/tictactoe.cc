#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "cli_client/api/learner.h"
#include "cli_client/commands/client_setup.h"
#include "cli_client/commands/commands.h"
#include "cli_client/commands/common_flags.h"
#include "cli_client/games/tictactoe_grid.h"
#include "cli_client/games/tictactoe_session.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"
#include "runtime/flags/shared_flags.h"

namespace hangman::commands {
namespace {

struct TicTacToeFlags {
  std::optional<learning::TicTacToe> board;
  std::optional<char> side;
  api::Endpoint guesser;
  ClientFlags client;
  bool plain = false;
  bool json = false;
};

absl::StatusOr<char> ParseSide(absl::string_view text) {
  const std::string side = absl::AsciiStrToUpper(text);
  if (side == "X" || side == "O") return side[0];
  return absl::InvalidArgumentError(base::Quote(text) + " is neither X nor O");
}

absl::Status RunTicTacToe(const TicTacToeFlags& flags) {
  ClientSetup client(flags.client);
  ASSIGN_OR_RETURN(const api::GuesserClient guesser,
                   client.connector.ConnectGuesser(flags.guesser));
  if (!flags.board && !flags.json) return games::PlayTheLearner(guesser, flags.side, flags.plain);

  const learning::TicTacToe game = flags.board.value_or(learning::TicTacToe());
  ASSIGN_OR_RETURN(const v1::GetTicTacToeMoveResponse advice, api::AskLearner(guesser, game));
  if (!flags.json) {
    terminal::SayLines(games::DrawGrid(game, advice));
    terminal::Say();
    terminal::Say(absl::StrCat("The learner takes square ", advice.move() + 1, " for ",
                               std::string(1, game.to_move()), "."));
    return absl::OkStatus();
  }
  system::Json moves = system::Json::array();
  for (const auto& scored : advice.moves()) {
    moves.push_back({{"cell", scored.cell()}, {"score", scored.score()}});
  }
  terminal::SayJson({{"move", advice.move()}, {"moves", moves}});
  return absl::OkStatus();
}

}  // namespace

void AddTicTacToe(flags::Command& program) {
  flags::Command& command =
      program.AddCommand("tictactoe", "Play the learner, or ask for its move.", R"(Examples:
  hangman tictactoe
  hangman tictactoe --side O
  hangman tictactoe --board X...O...X --json)");
  const auto flags = std::make_shared<TicTacToeFlags>();
  command.AddOption({"--board", "BOARD", "Ask for a move: nine of X, O and ., row by row"},
                    flags->board, learning::TicTacToe::Read);
  command.AddOption({"--side", "X|O", "Play this side, and the learner the other"}, flags->side,
                    ParseSide);
  AddServiceFlag(command, "guesser", flags->guesser);
  AddPlainFlag(command, flags->plain);
  AddJsonFlag(command, flags->json);
  AddCallingFlags(command, flags->client.connect);
  command.SetAction([flags] { return RunTicTacToe(*flags); });
}

}  // namespace hangman::commands
