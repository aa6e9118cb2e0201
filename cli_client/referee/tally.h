#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "cli_client/referee/result.h"

namespace hangman {

struct Tally {
  void Add(const GameResult& result);

  // Over the games that were played to the end; nothing if none was.
  std::optional<double> mean_misses() const;

  int64_t games = 0;
  int64_t guesser_wins = 0;  // A forfeit is a win for neither.
  int64_t chooser_wins = 0;
  int64_t forfeits = 0;
  int64_t misses = 0;
  int64_t limited_moves = 0;
};

struct PairingTally {
  void Add(const GameResult& result);

  std::string chooser;
  std::string guesser;
  Tally total;
  std::map<int, Tally> by_length;
  std::optional<GameResult> first_forfeit;
};

}  // namespace hangman
