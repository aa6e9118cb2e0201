#include "cli_client/play/json_play.h"

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli_client/views/terminal.h"

namespace hangman {
namespace {

const char* StatusName(v1::GameStatus status) {
  if (status == v1::GAME_STATUS_PLAYING) return "playing";
  return status == v1::GAME_STATUS_WON ? "won" : "lost";
}

Json StateJson(const OpenGame& game, const v1::Move& move, bool show_count) {
  const v1::Game& state = game.state();
  Json json;
  json["game"] = state.id();
  json["pattern"] = state.position().pattern();
  json["guessed"] = state.position().guessed();
  json["misses_left"] = state.position().misses_left();
  json["revealed"] = move.places_size();
  json["places"] = std::vector<int>(move.places().begin(), move.places().end());
  json["status"] = StatusName(state.status());
  if (show_count) json["candidates"] = state.candidates();
  if (game.over()) json["word"] = state.word();
  if (!state.played_as().empty()) json["played_as"] = state.played_as();
  if (move.limit_reached()) json["limit_reached"] = true;
  return json;
}

}  // namespace

absl::Status PlayJson(OpenGame& game, bool show_count) {
  SayJson(StateJson(game, {}, show_count));
  while (const std::optional<std::string> line = ReadLine()) {
    const absl::StatusOr<v1::Move> move = game.Play(*line);
    if (!move.ok() && !OpenGame::IsRefusal(move.status())) return move.status();
    Json json = StateJson(game, move.value_or(v1::Move()), show_count);
    if (!move.ok()) json["error"] = std::string(move.status().message());
    SayJson(json);
    if (move.ok() && game.over()) break;
  }
  return absl::OkStatus();
}

}  // namespace hangman
