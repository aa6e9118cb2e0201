#include "cli_client/referee/journal_format.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

namespace hangman::referee {
namespace {

template <typename Enum, size_t Size>
Enum FromName(const std::array<const char*, Size>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::invalid_argument("unknown name");
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

system::Json ResultToJson(const GameResult& result) {
  system::Json json;
  json["index"] = result.scheduled.index;
  json["length"] = result.scheduled.length;
  json["seed"] =
      std::to_string(result.scheduled.seed);  // As a number, many readers would round it.
  if (!result.scheduled.word.empty()) json["given_word"] = result.scheduled.word;
  json["ending"] = NameOf(result.ending);
  json["loser"] = api::NameOf(result.loser);
  json["pattern"] = result.pattern;
  json["guessed"] = result.guessed;
  json["misses"] = result.misses;
  json[result.forfeited() ? "reason" : "word"] = result.forfeited() ? result.reason : result.word;
  if (result.limited_moves > 0) json["limited_moves"] = result.limited_moves;
  if (result.illegal_moves > 0) {
    json["illegal_moves"] = result.illegal_moves;
    json["first_illegal"] = result.first_illegal;
  }
  if (!result.penalties.empty()) json["penalties"] = result.penalties;
  if (!result.replay_forfeit.empty()) json["replay_forfeit"] = result.replay_forfeit;
  if (result.misses_needed) json["misses_needed"] = *result.misses_needed;
  for (size_t side = 0; const Latency& latency : result.latency) {
    json["latency"][api::kSideNames[side++]] = {latency.moves, latency.total_ns,
                                                latency.slowest_ns};
  }
  return json;
}

GameResult ResultFromJson(const system::Json& json) {
  GameResult result = {.scheduled = {.index = json.at("index"),
                                     .length = json.at("length"),
                                     .seed = std::stoull(json.at("seed").get<std::string>()),
                                     .word = json.value("given_word", "")},
                       .ending = FromName<Ending>(kEndingNames, json.at("ending")),
                       .loser = FromName<api::Side>(api::kSideNames, json.at("loser")),
                       .pattern = json.at("pattern"),
                       .guessed = json.at("guessed"),
                       .misses = json.at("misses"),
                       .word = json.value("word", ""),
                       .reason = json.value("reason", ""),
                       .limited_moves = json.value("limited_moves", 0),
                       .penalties = json.value("penalties", std::vector<int>()),
                       .replay_forfeit = json.value("replay_forfeit", "")};
  // The first release did not count these, and every one ended its game.
  const bool illegal =
      result.ending == Ending::kIllegalGuess || result.ending == Ending::kRepeatedGuess;
  result.illegal_moves = json.value("illegal_moves", illegal ? 1 : 0);
  result.first_illegal = json.value("first_illegal", illegal ? result.reason : "");
  if (json.contains("misses_needed")) result.misses_needed = json["misses_needed"].get<int>();
  for (size_t side = 0; Latency & latency : result.latency) {
    const system::Json& times = json.at("latency").at(api::kSideNames[side++]);
    latency = {.moves = times.at(0), .total_ns = times.at(1), .slowest_ns = times.at(2)};
  }
  return result;
}

}  // namespace hangman::referee
