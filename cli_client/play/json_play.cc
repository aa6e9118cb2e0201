#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "cli_client/play/front.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {
namespace {

const char* StatusName(v1::GameStatus status) {
  if (status == v1::GAME_STATUS_PLAYING) return "playing";
  return status == v1::GAME_STATUS_WON ? "won" : "lost";
}

// "-" stays the hidden letter, so a phrase's own hyphen becomes U+2010.
std::string PatternFor(const v1::Game& game) {
  if (game.shown().empty()) return game.position().pattern();
  return absl::StrReplaceAll(game.shown(), {{"-", "\u2010"}, {"_", "-"}});
}

void AddEnding(const Round& round, Json& json) {
  const v1::Game& state = round.game.state();
  json["word"] = round.game.written_word();
  if (!state.played_as().empty()) json["played_as"] = state.played_as();
  if (const std::optional<bool> kept = round.game.kept_its_word()) {
    json["salt"] = state.salt();
    json["verified"] = *kept;
  }
  if (!round.list) return;
  json["words_to_come"] = round.list->words - round.list->number;
  json["missed"] = round.list->missed;
  if (state.status() != v1::GAME_STATUS_WON) json["missed"].push_back(json["word"]);
}

Json StateJson(Round& round, const v1::Move& move) {
  const v1::Game& state = round.game.state();
  Json json;
  json["game"] = state.id();
  json["pattern"] = PatternFor(state);
  if (!state.shown().empty()) json["shown"] = state.shown();
  json["guessed"] = state.position().guessed();
  json["misses_left"] = state.position().misses_left();
  json["revealed"] = move.places_size();
  json["places"] = std::vector<int>(move.places().begin(), move.places().end());
  json["status"] = StatusName(state.status());
  if (round.shows_count) json["candidates"] = state.candidates();
  if (!round.game.commitment().empty()) json["commitment"] = round.game.commitment();
  if (round.game.over()) AddEnding(round, json);
  if (move.limit_reached()) json["limit_reached"] = true;
  std::vector<std::string> trouble;
  for (const auto& [letter, shade] : round.Guide(trouble)) {
    json["guide"][Encode({&letter, 1})] = shade.level();
  }
  WarnEach(trouble);
  return json;
}

class JsonFront final : public Front {
 public:
  absl::Status Play(Round& round) override {
    SayJson(StateJson(round, {}));
    while (const std::optional<std::string> line = ReadLine()) {
      const absl::StatusOr<v1::Move> move = round.game.Play(*line);
      if (!move.ok() && !OpenGame::IsRefusal(move.status())) return move.status();
      Json json = StateJson(round, move.value_or(v1::Move()));
      if (!move.ok()) json["error"] = std::string(move.status().message());
      SayJson(json);
      if (move.ok() && round.game.over()) break;
    }
    return absl::OkStatus();
  }

  NextGame AskForNext(const Round& round) override {
    return round.list ? NextGame::kSameSettings : NextGame::kNone;
  }
};

}  // namespace

std::unique_ptr<Front> NewJsonFront() { return std::make_unique<JsonFront>(); }

}  // namespace hangman
