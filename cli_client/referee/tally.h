// A match's totals. They come from the games' results and nothing else, whether those were just
// played or were read back from a journal.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli_client/referee/result.h"
#include "cli_client/referee/statistics.h"

namespace hangman::referee {

struct Tally {
  void Add(const GameResult& result);

  // The games that were played to the end. A forfeit is a win for neither side.
  int64_t finished() const { return guesser_wins + chooser_wins; }

  // Over the finished games; nothing if there are none.
  std::optional<double> win_rate() const;
  std::optional<double> mean_misses() const;

  int64_t games = 0;
  int64_t guesser_wins = 0;
  int64_t chooser_wins = 0;
  int64_t forfeits = 0;
  int64_t misses = 0;
  std::optional<int> misses_needed;  // Summed.
};

// A word, by how badly the guesser did on it.
struct HardWord {
  std::string word;
  int misses;
  int hidden;  // Places that were never uncovered.
};

struct PairingTally {
  // Takes the results in the schedule's order.
  void Add(const GameResult& result);

  // Nothing where chance plays no part, or without a finished game.
  std::optional<Interval> IntervalOf(const Tally& tally) const;

  std::string chooser;
  std::string guesser;
  bool has_chance = true;
  // Whether to keep two bits a game, for comparing it with another pairing.
  bool paired = false;
  int64_t scheduled = 0;
  std::string ended_early;  // The reason, if a player died or could not be taught.

  Tally total;
  std::map<int, Tally> by_length;
  std::array<int64_t, kEndingNames.size()> endings{};
  std::map<std::pair<Ending, api::Side>, GameResult> first_forfeits;
  int64_t limited_moves = 0;
  std::array<Latency, 2> latency;
  std::vector<HardWord> hardest;  // The hardest first.
  std::vector<bool> finished;
  std::vector<bool> won;
};

// Two guessers against one chooser, on the games that both finished.
struct Comparison {
  static Comparison Of(const PairingTally& first, const PairingTally& second);

  bool significant() const { return p < 0.05; }

  const PairingTally* first;
  const PairingTally* second;
  int64_t games = 0;
  int64_t only_first = 0;  // Games that the first won and the second lost.
  int64_t only_second = 0;
  double p = 1;
};

}  // namespace hangman::referee
