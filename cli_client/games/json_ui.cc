#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "cli_client/games/game_ui.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

const char* StatusName(v1::GameStatus status) {
  if (status == v1::GAME_STATUS_PLAYING) return "playing";
  return status == v1::GAME_STATUS_WON ? "won" : "lost";
}

system::Json TextOrNull(const std::string& text) {
  return text.empty() ? system::Json() : system::Json(text);
}

// "-" stays the hidden letter, so a phrase's own hyphen becomes U+2010.
std::string PatternFor(const v1::Game& game) {
  if (game.shown().empty()) return game.position().pattern();
  return absl::StrReplaceAll(game.shown(), {{"-", "\u2010"}, {"_", "-"}});
}

void AddEnding(const InteractiveGame& game, system::Json& json) {
  const v1::Game& state = game.remote.state();
  json["word"] = game.remote.word_on_board();
  json["spelling"] = game.remote.listed_word();
  if (!state.played_as().empty()) json["played_as"] = state.played_as();
  if (const std::optional<bool> kept = game.remote.kept_its_word()) {
    json["salt"] = state.salt();
    json["verified"] = *kept;
  }
  if (!game.list) return;
  json["words_to_come"] = game.list->words - game.list->number;
  json["missed"] = game.list->missed;
  if (state.status() != v1::GAME_STATUS_WON) json["missed"].push_back(json["word"]);
}

system::Json StateJson(InteractiveGame& game, const v1::Move& move) {
  const v1::Game& state = game.remote.state();
  system::Json json;
  json["game"] = state.id();
  json["pattern"] = PatternFor(state);
  if (!state.shown().empty()) json["shown"] = state.shown();
  json["guessed"] = state.position().guessed();
  json["misses_left"] = state.position().misses_left();
  json["revealed"] = move.places_size();
  json["places"] = std::vector<int>(move.places().begin(), move.places().end());
  json["status"] = StatusName(state.status());
  json["category"] = TextOrNull(state.category());
  if (state.has_clue()) json["clue"] = TextOrNull(state.clue());
  if (game.shows_count) json["candidates"] = state.candidates();
  if (!game.remote.commitment().empty()) json["commitment"] = game.remote.commitment();
  if (game.remote.over()) AddEnding(game, json);
  if (move.limit_reached()) json["limit_reached"] = true;
  std::vector<std::string> trouble;
  for (const auto& [letter, shade] : game.Guide(trouble)) {
    json["guide"][base::Encode({&letter, 1})] = shade.level();
  }
  terminal::WarnEach(trouble);
  return json;
}

class JsonUi final : public GameUi {
 public:
  absl::Status Play(InteractiveGame& game) override {
    terminal::SayJson(StateJson(game, {}));
    while (const std::optional<std::string> line = terminal::ReadLine()) {
      const absl::StatusOr<v1::Move> move = game.Move(*line);
      if (!move.ok() && !api::RemoteGame::IsRefusal(move.status())) return move.status();
      system::Json json = StateJson(game, move.value_or(v1::Move()));
      if (!move.ok()) json["error"] = std::string(move.status().message());
      terminal::SayJson(json);
      if (move.ok() && game.remote.over()) break;
    }
    return absl::OkStatus();
  }

  NextGame AskForNext(const InteractiveGame& game) override {
    return game.list ? NextGame::kSameSettings : NextGame::kNone;
  }
};

}  // namespace

std::unique_ptr<GameUi> NewJsonUi() { return std::make_unique<JsonUi>(); }

}  // namespace hangman::games
